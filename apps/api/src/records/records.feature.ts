import type { Feature } from '../feature';
import { ClassExport } from './class-export';
import { ClassImport } from './class-import';
import { Erasure } from './erasure';
import { Mentions } from './mentions';
import { RecordsController } from './records.controller';
import { RestoredNames } from './restored-names';
import { StudentExport } from './student-export';
import { Sweeper } from './sweeper';

export const records: Feature = {
  controllers: [RecordsController],
  providers: [ClassExport, ClassImport, StudentExport, Erasure, Mentions, RestoredNames, Sweeper],
};
