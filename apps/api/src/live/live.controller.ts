import type { RestInput } from '@benchroom/protocol';
import { Controller } from '@nestjs/common';
import { Access, type AtBench, type InClass } from '../access/access.service';
import { Route } from '../access/route';
import { HelpQueue } from './help-queue';
import { LessonEnd } from './lesson-end';

@Controller()
export class LiveController {
  constructor(
    private readonly access: Access,
    private readonly queue: HelpQueue,
    private readonly lessonEnd: LessonEnd,
  ) {}

  @Route('claimHelp', 'bench:hint')
  claim(who: AtBench, { takeOver }: RestInput<'claimHelp'>) {
    return this.queue.claim(who, takeOver);
  }

  @Route('releaseHelp', 'bench:hint')
  release(who: AtBench) {
    return this.queue.release(who);
  }

  @Route('resolveHelp', 'bench:hint')
  async resolve(who: AtBench) {
    await this.queue.close(who);
  }

  @Route('hintGroup', 'class:assist')
  async hintGroup({ caller }: InClass, { classId, benchIds, text }: RestInput<'hintGroup'>) {
    const benches = benchIds.map((benchId) => this.access.admit(caller, 'bench:hint', { classId, benchId }));
    return { sent: await this.queue.hintAll(await Promise.all(benches), text) };
  }

  @Route('endLesson', 'class:teach')
  end(teacher: InClass, input: RestInput<'endLesson'>) {
    return this.lessonEnd.end(teacher, input);
  }
}
