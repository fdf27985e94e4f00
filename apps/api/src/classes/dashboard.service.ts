import type { Dashboard } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import { waitingFor } from '../accounts/readmissions.service';
import { Tiles } from '../live/tiles';
import { Compiler } from '../verification/compiler';
import { infoOf } from './classes.service';
import type { Member } from './live-class';
import { personFor } from './people';
import { Room } from './room';

@Injectable()
export class DashboardService {
  constructor(
    private readonly tiles: Tiles,
    private readonly room: Room,
    private readonly compiler: Compiler,
  ) {}

  async of(teacher: InClass, students: readonly Member[]): Promise<Dashboard> {
    const tiles = await this.tiles.of(teacher, students);
    return {
      class: infoOf(teacher.class),
      you: personFor(teacher, teacher.member.id),
      room: this.room.status,
      compiler: this.compiler.status(teacher.locale),
      ...waitingFor(teacher),
      tiles,
    };
  }
}
