import { type Grant, LIMITS, type Scope, scopeSchema } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { Access, type InClass } from '../access/access.service';
import { Connections } from '../access/connections';
import { refuse } from '../access/refused';
import { hashToken, newId, newToken } from '../access/secrets';
import { ClassRegistry } from '../classes/class-registry';
import { taughtBy } from '../classes/class-list';
import { type Errand, Errands } from '../servers/errands';
import { Signals } from '../signals';
import { Database } from '../storage/database';
import type { Grant as Row } from '../storage/generated/client';
import { namedBench } from './named-bench';
import { refuseAgent } from './words';

export interface Terms {
  /** For a grant that is looked up by its id. */
  id?: string;
  name: string;
  scopes: Scope[];
  hours: number;
  otherClassIds?: string[];
  benchId?: string;
  /** The app that signs in by OAuth. */
  clientId?: string;
}

const WITH_CLASSES = { people: { select: { classId: true } } };
type Stored = Row & { people: { classId: string }[] };

/** Agents in people's own pages are not a teacher's to list or revoke: the class's switch governs them. */
const givenIn = (classId: string) => ({ people: { some: { classId } }, actsForId: null });
const current = (classId: string) => ({ ...givenIn(classId), expiresAt: { gt: new Date() } });

@Injectable()
export class GrantsService {
  /** A grant's other classes may be held by other servers. */
  private readonly enrol: Errand<{ classId: string; name: string; grantId: string }>;
  private readonly dismiss: Errand<{ classIds: string[]; grantId: string }>;

  constructor(
    private readonly database: Database,
    private readonly access: Access,
    classes: ClassRegistry,
    private readonly connections: Connections,
    signals: Signals,
    errands: Errands,
  ) {
    this.enrol = errands.define('enrol agent', async ({ classId, name, grantId }) => {
      const live = await classes.find(classId);
      if (!live) throw refuse('not_found');
      await live.addMember({ kind: 'agent', name, grantId });
    });
    this.dismiss = errands.define('dismiss agent', async ({ classIds, grantId }) => {
      for (const live of await classes.inMemory(classIds)) {
        const member = live.byGrant(grantId);
        if (member) live.amend(member, { grantId: null });
        signals.emit('class', live.id);
      }
    });
  }

  async list(teacher: InClass): Promise<Grant[]> {
    const where = current(teacher.class.id);
    const rows = await this.database.grant.findMany({ where, include: WITH_CLASSES, orderBy: { createdAt: 'asc' } });
    return Promise.all(rows.map((row) => this.shown(teacher, row)));
  }

  /** A grant with a token that lasts as long as it does. */
  async create(teacher: InClass, terms: Terms): Promise<Grant & { token: string }> {
    const grant = await this.give(teacher, terms);
    const token = newToken();
    await this.database.grantSecret.create({
      data: { hash: hashToken(token), kind: 'bearer', grantId: grant.id, expiresAt: new Date(grant.expiresAt) },
    });
    return { ...grant, token };
  }

  /** A grant that has no secret yet. */
  async give(teacher: InClass, terms: Terms): Promise<Grant> {
    const { id = newId(), name, scopes, hours, otherClassIds = [], benchId, clientId } = terms;
    const { caller } = teacher;
    const classIds = [...new Set([teacher.class.id, ...otherClassIds])];
    if (benchId !== undefined) {
      if (classIds.length > 1 || scopes.includes('author')) throw refuseAgent('one_bench_only');
      await this.access.admit(caller, 'bench:share', { classId: teacher.class.id, benchId });
    }
    await this.checkTeaches(teacher, classIds.slice(1));
    await this.endExpired(teacher.class.id);
    const most = LIMITS.count.grantsPerClass;
    for (const classId of classIds)
      if ((await this.database.grant.count({ where: current(classId) })) >= most) throw refuse('too_many', { most });
    const row = await this.database.grant.create({
      data: {
        id,
        name,
        scopes: [...new Set(scopes)],
        expiresAt: new Date(Date.now() + hours * 3_600_000),
        userId: teacher.member.userId,
        benchId,
        clientId,
      },
    });
    try {
      for (const classId of classIds) await this.enrol.atHolder({ classId, name, grantId: id });
    } catch (error) {
      await this.end(id);
      throw error;
    }
    return this.shown(teacher, { ...row, people: classIds.map((classId) => ({ classId })) });
  }

  /** Leaves the agent only those classes that this teacher does not teach. */
  async revoke(teacher: InClass, id: string): Promise<void> {
    const where = { id, ...givenIn(teacher.class.id) };
    const row = await this.database.grant.findFirst({ where, include: WITH_CLASSES });
    if (!row) throw refuse('not_found');
    const taught = await this.taught(teacher, row);
    if (taught.length === row.people.length) return this.end(id);
    await this.shutOut(
      id,
      taught.map((each) => each.id),
    );
  }

  /** The agent's Person stays in each class, so the logs still say who did what. */
  async end(id: string): Promise<void> {
    const people = await this.database.person.findMany({ where: { grantId: id }, select: { classId: true } });
    await this.shutOut(
      id,
      people.map(({ classId }) => classId),
    );
    await this.database.grant.deleteMany({ where: { id } });
    await this.connections.revoke([id]);
  }

  private async endExpired(classId: string): Promise<void> {
    const where = { ...givenIn(classId), expiresAt: { lte: new Date() } };
    for (const { id } of await this.database.grant.findMany({ where })) await this.end(id);
  }

  private async shutOut(grantId: string, classIds: string[]): Promise<void> {
    await this.database.person.updateMany({ where: { grantId, classId: { in: classIds } }, data: { grantId: null } });
    await this.dismiss.everywhere({ classIds, grantId });
  }

  private async checkTeaches({ member }: InClass, classIds: string[]): Promise<void> {
    if (classIds.length === 0) return;
    const places = await this.database.person.findMany({
      where: { userId: member.userId ?? '', removedAt: null, classId: { in: classIds } },
      select: { kind: true },
    });
    if (places.length < classIds.length) throw refuse('not_found');
    if (places.some(({ kind }) => kind !== 'teacher')) throw refuse('forbidden');
  }

  /** Those of a grant's classes that this teacher teaches. */
  private taught({ member }: InClass, { people }: Stored): Promise<{ id: string; name: string }[]> {
    return this.database.class.findMany({
      where: { id: { in: people.map(({ classId }) => classId) }, ...taughtBy(member.userId ?? '') },
      select: { id: true, name: true },
      orderBy: { createdAt: 'asc' },
    });
  }

  private async shown(teacher: InClass, row: Stored): Promise<Grant> {
    const others = (await this.taught(teacher, row)).filter(({ id }) => id !== teacher.class.id);
    return {
      id: row.id,
      name: row.name,
      scopes: scopeSchema.array().parse(row.scopes),
      createdAt: row.createdAt.getTime(),
      expiresAt: row.expiresAt.getTime(),
      oauth: row.clientId !== null,
      bench: namedBench(teacher, row.benchId),
      otherClasses: others.map(({ name }) => name),
    };
  }
}
