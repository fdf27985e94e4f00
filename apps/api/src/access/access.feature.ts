import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import type { Feature } from '../feature';
import { AccessGuard } from './access.guard';
import { Access } from './access.service';
import { Connections } from './connections';
import { Doorman } from './doorman';
import { Doors } from './doors';
import { Rates } from './rates';
import { EmptyReply, RefusalFilter } from './replies';

export const access: Feature = {
  controllers: [],
  providers: [
    Access,
    Connections,
    Doorman,
    Doors,
    Rates,
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_FILTER, useClass: RefusalFilter },
    { provide: APP_INTERCEPTOR, useClass: EmptyReply },
  ],
};
