import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '@benchroom/protocol';
import { Inject, Injectable } from '@nestjs/common';
import { Access, type InClass } from '../access/access.service';
import type { CallerOf } from '../access/caller';
import { hashToken, newToken } from '../access/secrets';
import { TEACHER_AUTH, type TeacherAuth } from '../accounts/teacher-auth';
import { DEMO_EMAIL, TeachersService } from '../accounts/teachers.service';
import { GrantsService } from '../agents/grants.service';
import { ClassesService } from '../classes/classes.service';
import { Leases } from '../servers/leases';
import { Elsewhere } from '../servers/peer';
import { Settings } from '../settings';
import { Database } from '../storage/database';
import { DemoStudents, IN_PROCESS } from './demo-students';

export interface DemoLinks {
  teacherUrl: string;
  joinUrl: string;
  mcpUrl: string;
  agentToken: string;
}

const TEACHER_NAME = 'Demo teacher';

/** The made-up class of `--demo`. The database holds only hashes, so demo.json is where its secrets outlive a restart. */
@Injectable()
export class Demo {
  private readonly file: string;

  constructor(
    settings: Settings,
    private readonly database: Database,
    private readonly access: Access,
    private readonly teachers: TeachersService,
    private readonly classes: ClassesService,
    private readonly grants: GrantsService,
    private readonly students: DemoStudents,
    private readonly leases: Leases,
    @Inject(TEACHER_AUTH) private readonly auth: TeacherAuth,
  ) {
    this.file = join(settings.dataFolder, 'demo.json');
  }

  /** Makes whatever is missing. Returns the function that writes demo.json once the server's address is known. */
  async prepare(): Promise<((origin: string) => DemoLinks) | undefined> {
    const existing = await this.database.class.findFirst({ where: { demo: true }, select: { id: true } });
    if (existing && !(await this.isHere(existing.id))) return;
    const earlier = existsSync(this.file) ? readFileSync(this.file, 'utf8') : '';
    const password = /\/demo#([\w-]{43})"/.exec(earlier)?.[1] ?? newToken();
    const teacher = await this.classOf(await this.account(password), existing);
    await this.students.fill(teacher);
    const agentToken = await this.token(teacher, /"agentToken": "([\w-]+)"/.exec(earlier)?.[1]);
    return (origin) => {
      const joinUrl = `${origin}/join/${teacher.class.settings.code}`;
      const links = { teacherUrl: `${origin}/demo#${password}`, joinUrl, mcpUrl: `${origin}/mcp`, agentToken };
      // A mode is only given to a new file.
      rmSync(this.file, { force: true });
      writeFileSync(this.file, `${JSON.stringify(links, null, 2)}\n`, { mode: 0o600 });
      return links;
    };
  }

  /** Another server that holds the demo class has made it ready, and its links stay good. */
  private isHere(classId: string): Promise<boolean> {
    return this.leases.claim(classId, true).catch((error: unknown) => {
      if (error instanceof Elsewhere) return false;
      throw error;
    });
  }

  private async account(password: string): Promise<string> {
    const user = await this.database.user.findUnique({ where: { email: DEMO_EMAIL } });
    if (!user) return this.teachers.create({ name: TEACHER_NAME, email: DEMO_EMAIL, password });
    const context = await this.auth.$context;
    await context.internalAdapter.updatePassword(user.id, await context.password.hash(password));
    return user.id;
  }

  private async classOf(userId: string, existing: { id: string } | null): Promise<InClass> {
    const caller: CallerOf<'teacher'> = { ...IN_PROCESS, kind: 'teacher', userId, name: TEACHER_NAME };
    const { id } =
      existing ??
      (await this.classes.create(caller, {
        name: 'Demo class (made-up students)',
        lessonId: 'breathing-lamp',
        demo: true,
      }));
    await this.leases.claim(id, true);
    return this.access.admit(caller, 'class:teach', { classId: id });
  }

  private async token(teacher: InClass, earlier = ''): Promise<string> {
    const valid = { hash: hashToken(earlier), expiresAt: { gt: new Date() } };
    if ((await this.database.grantSecret.count({ where: valid })) > 0) return earlier;
    const hours = LIMITS.lifetime.longestGrant / 3_600_000;
    return (await this.grants.create(teacher, { name: 'Demo agent', scopes: ['read', 'hint', 'propose'], hours }))
      .token;
  }
}
