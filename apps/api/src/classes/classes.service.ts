import { type ClassInfo, type ClassSettings, LIMITS, type RestInput } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import type { CallerOf } from '../access/caller';
import { Connections } from '../access/connections';
import { refuse } from '../access/refused';
import { newCode, newId } from '../access/secrets';
import { ClassCodes } from '../accounts/class-codes';
import { bury } from '../backups/tombstones';
import { versionIn } from '../lessons/class-lessons';
import { CHAPTERS, FIRST_LESSON_ID } from '../lessons/versions';
import { checkUnarchived } from '../people/archive';
import { Signals } from '../signals';
import { Database } from '../storage/database';
import { classInfo, ClassList } from './class-list';
import { settingsOf } from './class-registry';
import type { LiveClass, Settings } from './live-class';
import { Room } from './room';

const CLASS_CODE_LENGTH = 6;

export const infoOf = (live: LiveClass): ClassInfo => classInfo(live.id, live.settings, live.students.length);

const firstTeacher = ({ name, userId }: CallerOf<'teacher'>) =>
  ({ create: { id: newId(), kind: 'teacher', name, number: 0, userId } }) as const;

@Injectable()
export class ClassesService {
  constructor(
    private readonly database: Database,
    private readonly list: ClassList,
    private readonly room: Room,
    private readonly codes: ClassCodes,
    private readonly connections: Connections,
    private readonly signals: Signals,
  ) {}

  async create(teacher: CallerOf<'teacher'>, input: RestInput<'createClass'> & { demo?: boolean }): Promise<ClassInfo> {
    const lessonId = versionIn(CHAPTERS, input.lessonId ?? FIRST_LESSON_ID).lesson.id;
    const data = { ...(await this.newRow(teacher)), ...input, lessonId, people: firstTeacher(teacher) };
    return this.infoAbout(await this.database.class.create({ data }));
  }

  /** The class has no teacher, so nobody can reach it, until `fill` has put its rows in. If that fails, it is deleted. */
  async createFilled(
    teacher: CallerOf<'teacher'>,
    settings: Omit<ClassSettings, 'paused' | 'pace'>,
    fill: (classId: string) => Promise<void>,
  ): Promise<ClassInfo> {
    const data = { ...(await this.newRow(teacher)), ...settings, importing: true };
    const where = { id: (await this.database.class.create({ data })).id };
    await fill(where.id).catch(async (error: unknown) => {
      await this.database.class.delete({ where });
      throw error;
    });
    return this.infoAbout(
      await this.database.class.update({ where, data: { importing: false, people: firstTeacher(teacher) } }),
    );
  }

  async update(teacher: InClass, changes: Partial<Settings>): Promise<ClassInfo> {
    const live = teacher.class;
    if (changes.lessonId !== undefined) live.lessons.get(changes.lessonId);
    if (Object.keys(changes).some((key) => key !== 'archived' && key !== 'startedUntil') && changes.archived !== false)
      checkUnarchived(live);
    await live.inTurn(async () => {
      const before = live.settings;
      // A pace names a step of one lesson.
      const data = (changes.lessonId ?? before.lessonId) === before.lessonId ? changes : { pace: null, ...changes };
      live.settings = settingsOf(await this.database.class.update({ where: { id: live.id }, data }));
      live.clock.follow(before, live.settings);
    });
    if (changes.guests === false || changes.sharing === false) await this.connections.recheck();
    if (changes.archived) await this.stop(teacher);
    this.signals.emit('class', live.id);
    return infoOf(live);
  }

  async start(teacher: InClass): Promise<void> {
    await this.update(teacher, { startedUntil: new Date(Date.now() + LIMITS.lifetime.openRoom) });
    this.codes.vouchFor(teacher.caller, teacher.class.id, teacher.class.settings.code);
    await this.room.update().catch(async (error: unknown) => {
      await this.update(teacher, { startedUntil: null });
      throw error;
    });
  }

  async stop(teacher: InClass): Promise<void> {
    await this.update(teacher, { startedUntil: null });
    await this.room.update();
  }

  async renewCode(teacher: InClass): Promise<ClassInfo> {
    const code = await this.freeCode();
    this.codes.vouchFor(teacher.caller, teacher.class.id, code);
    await bury(this.database, [teacher.class.settings.code]);
    return this.update(teacher, { code });
  }

  private async newRow({ userId, locale }: CallerOf<'teacher'>) {
    const most = LIMITS.count.classesPerTeacher;
    if ((await this.database.person.count({ where: { userId } })) >= most) throw refuse('too_many', { most });
    return { id: newId(), code: await this.freeCode(), locale };
  }

  private async infoAbout({ id }: { id: string }): Promise<ClassInfo> {
    const [info] = await this.list.where({ id });
    if (!info) throw refuse('not_found');
    return info;
  }

  private async freeCode(): Promise<string> {
    const code = newCode(CLASS_CODE_LENGTH);
    return (await this.database.class.count({ where: { code } })) === 0 ? code : this.freeCode();
  }
}
