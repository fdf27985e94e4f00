import type { RestInput } from '@benchroom/protocol';
import { Controller } from '@nestjs/common';
import type { AtBench, InClass } from '../access/access.service';
import { Route } from '../access/route';
import { anyStudent } from '../people/members';
import { formerPlaces } from '../people/whereabouts';
import { ActivityService } from './activity.service';
import { BenchStates } from './bench-states';
import { BenchesService } from './benches.service';
import { OperationsService } from './operations.service';

@Controller()
export class BenchesController {
  constructor(
    private readonly benches: BenchesService,
    private readonly states: BenchStates,
    private readonly operations: OperationsService,
    private readonly activity: ActivityService,
  ) {}

  @Route('listBenches', 'class:enter')
  async list(who: InClass) {
    return { benches: await this.benches.list(who) };
  }

  @Route('listStudentBenches', 'class:teach')
  async listOfStudent(teacher: InClass, { id }: RestInput<'listStudentBenches'>) {
    return {
      benches: await this.benches.summaries(teacher, teacher.class.headersOf(anyStudent(teacher.class, id).id)),
    };
  }

  @Route('openLesson', 'class:study')
  async openLesson(who: InClass, { lessonId }: RestInput<'openLesson'>) {
    return { benchId: await this.benches.openLesson(who, lessonId) };
  }

  @Route('createBench', 'class:study')
  async create(who: InClass, input: RestInput<'createBench'>) {
    return { benchId: await this.benches.createFree(who, input) };
  }

  @Route('getBench', 'bench:read')
  async state(who: AtBench) {
    return { ...(await this.states.of(who)), formerly: formerPlaces(who) };
  }

  @Route('getContent', 'bench:read')
  content({ bench }: AtBench) {
    return { bench: { parts: [...bench.record.bench.parts] }, files: bench.files };
  }

  @Route('operate', 'bench:edit')
  operate(who: AtBench, input: RestInput<'operate'>) {
    return this.operations.operate(who, input);
  }

  @Route('listActivity', 'bench:read')
  listActivity(who: AtBench, { before }: RestInput<'listActivity'>) {
    return this.activity.page(who, before);
  }

  @Route('goToStep', 'bench:edit')
  goToStep(who: AtBench, { step }: RestInput<'goToStep'>) {
    return this.benches.goToStep(who, step);
  }
}
