import { idSchema, lessonSummarySchema, LIMITS } from '@benchroom/protocol';
import { type Lesson, lessonSummary } from '@benchroom/verify';
import { Injectable } from '@nestjs/common';
import * as z from 'zod';
import { Access, type AtBench, type InClass } from '../../access/access.service';
import { nameKey } from '../../accounts/name-key';
import { BenchesService } from '../../benches/benches.service';
import { Visitors } from '../../benches/visitors';
import { Cues } from './cues';
import { requirementsOf } from './projects';
import { tool } from './tool';
import { Tools } from './tools';
import { checkNotPaused, refuseCall, say } from './words';

const project_id = z.string().min(1).max(LIMITS.text.title);
const search = {
  query: z.string().max(LIMITS.text.title).default(''),
  level: lessonSummarySchema.shape.level.optional(),
  max_minutes: z.int().positive().optional(),
};

function projectsFor(who: InClass, { query, level, max_minutes = Infinity }: z.output<z.ZodObject<typeof search>>) {
  const wanted = query.split(/[\s,]+/).map(nameKey);
  return who.class.lessons.all
    .map((lesson) => lessonSummary(lesson, who.locale))
    .filter((lesson) => lesson.minutes <= max_minutes && lesson.level === (level ?? lesson.level))
    .filter(({ id, title, summary, idea, topics, kit }) => {
      const text = nameKey(
        [id, title, summary, idea, ...topics, ...kit.map(({ name, type }) => `${name} ${type}`)].join(' '),
      );
      return wanted.every((word) => text.includes(word));
    })
    .map(({ id, title, summary, level, minutes, topics }) => ({
      project_id: id,
      title,
      summary,
      level,
      minutes,
      topics,
    }));
}

function projectOf({ class: { lessons } }: InClass, id: string): Lesson {
  const version = lessons.latest(id);
  if (version) return version.lesson;
  throw refuseCall(
    'no_such_project',
    { id },
    lessons.all.map((lesson) => lesson.id),
  );
}

/** The class's chapters, and taking a student to one. */
@Injectable()
export class LibraryTools {
  constructor(
    private readonly access: Access,
    private readonly visitors: Visitors,
    private readonly cues: Cues,
    benches: BenchesService,
    tools: Tools,
  ) {
    const steering = { toolset: 'library', rule: 'class:steer', effect: 'sets' } as const;
    const input = { project_id, bench_id: idSchema.optional() };
    tools.add(say, [
      tool({
        name: 'find_projects',
        toolset: 'library',
        rule: 'class:browse',
        effect: 'reads',
        input: search,
        run: (who, input) => {
          const { settings, lessons } = who.class;
          const projects = projectsFor(who, input);
          const others = projects.length === 0 && { other_project_ids: lessons.all.map(({ id }) => id) };
          return { projects, ...others, todays_project_id: settings.lessonId };
        },
      }),
      tool({
        name: 'get_project_requirements',
        toolset: 'library',
        rule: 'class:browse',
        effect: 'reads',
        input: { project_id },
        run: (who, input) => requirementsOf(who, projectOf(who, input.project_id)),
      }),
      tool({
        name: 'open_project',
        ...steering,
        input,
        run: async (who, { project_id, bench_id }, { signal }) => {
          const lesson = projectOf(who, project_id);
          const { at } = await this.reach(who, bench_id);
          signal.throwIfAborted();
          return { project_id, ...this.open(at, `/learn/${lesson.id}`, lesson) };
        },
      }),
      tool({
        name: 'start_project',
        ...steering,
        input,
        run: async (who, { project_id, bench_id }, { signal }) => {
          const lesson = projectOf(who, project_id);
          const { at, student } = await this.reach(who, bench_id);
          signal.throwIfAborted();
          const started = await benches.openLesson(student, lesson.id);
          return { project_id, bench_id: started, ...this.open(at, `/bench/${started}`, lesson, student.member.id) };
        },
      }),
    ]);
  }

  /** The student whose page is steered: whoever has the bench open or, with no bench, whoever's page the agent runs in. */
  private async reach(who: InClass, benchId: string | undefined): Promise<{ at?: AtBench; student: InClass }> {
    checkNotPaused(who);
    if (benchId === undefined) {
      if (!who.actsFor) throw refuseCall('bench_needed');
      return { student: who.actsFor };
    }
    const at = await this.access.admit(who.caller, 'bench:point', { classId: who.class.id, benchId });
    const present = this.cues.audienceOf(at);
    const member = present.find(({ id }) => id === at.actsFor?.member.id) ?? present[0];
    if (!member) throw refuseCall('page_closed');
    await this.visitors.show(at, 'pointing');
    return { at, student: { ...who, member } };
  }

  /** A page that is at no bench gets no cues, so it follows the `navigate` of its own agent's result. */
  private open(at: AtBench | undefined, path: string, lesson: Lesson, only?: string) {
    if (!at) return { opened: true, navigate: path };
    this.cues.send(at, { do: 'open', path, title: lesson.words[at.locale].title }, only);
    return { opened: true };
  }
}
