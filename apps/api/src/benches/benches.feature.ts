import type { Feature } from '../feature';
import { ActivityService } from './activity.service';
import { BenchLog } from './bench-log';
import { BenchStates } from './bench-states';
import { BenchStore } from './bench-store';
import { BenchesController } from './benches.controller';
import { BenchesService } from './benches.service';
import { CurrentBench } from './current-bench';
import { HelpController } from './help.controller';
import { HelpService } from './help.service';
import { LogQuota } from './log-quota';
import { OperationsService } from './operations.service';
import { SharesController } from './shares.controller';
import { SharesService } from './shares.service';
import { Visitors } from './visitors';

export const benches: Feature = {
  controllers: [BenchesController, HelpController, SharesController],
  providers: [
    ActivityService,
    BenchLog,
    LogQuota,
    BenchStates,
    BenchStore,
    BenchesService,
    CurrentBench,
    HelpService,
    OperationsService,
    SharesService,
    Visitors,
  ],
};
