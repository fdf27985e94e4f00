import type { Feature } from '../feature';
import { Https } from '../https/https';
import { ClassList } from './class-list';
import { ClassRegistry } from './class-registry';
import { ClassesController } from './classes.controller';
import { ClassesService } from './classes.service';
import { DashboardService } from './dashboard.service';
import { Room } from './room';

export const classes: Feature = {
  controllers: [ClassesController],
  providers: [ClassList, ClassRegistry, ClassesService, DashboardService, Https, Room],
};
