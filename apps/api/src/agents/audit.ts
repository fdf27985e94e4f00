import { type AgentCall, idSchema, LIMITS, type RestInput } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { InClass } from '../access/access.service';
import type { CallerOf } from '../access/caller';
import { Batches } from '../batches';
import { ClassRegistry } from '../classes/class-registry';
import { personFor } from '../classes/people';
import { logFault } from '../log';
import { Database } from '../storage/database';
import type { Prisma } from '../storage/generated/client';
import { namedBench } from './named-bench';
import { shortened } from './tools/results';

const LINES_PER_TRIM = 200;

/** What the pipeline knows of a call when it has ended. Ids and the tool's name are as the agent sent them. */
export interface EndedCall {
  tool: string;
  /** Left out if it was not fit to read. */
  input?: Record<string, unknown>;
  classId?: unknown;
  /** Each bench that the call named or entered, with the refusal that it met there. */
  benches: Map<unknown, string | undefined>;
  refused?: string;
  readOnly: boolean;
}

interface Place {
  classId: string;
  agentId: string;
  benchId?: string;
  refused?: string;
}

/** A class that the agent is in. */
type Home = Pick<Place, 'classId' | 'agentId'>;

/** Text that the database can store, whatever was sent. */
const clipped = (text: string, most: number) => shortened(text, most).replace(/[\0\p{Surrogate}]/gu, '\uFFFD');

/** The target has columns of its own. */
function inputOf({ input = {} }: EndedCall): string {
  const { bench_id, class_id, ...rest } = input;
  return Object.keys(rest).length > 0 ? clipped(JSON.stringify(rest), LIMITS.count.auditInputLength) : '';
}

/** Every call that an agent makes, for the teachers of the classes that it concerns. */
@Injectable()
export class Audit {
  private readonly commits = new Batches<Prisma.AgentCallCreateManyInput>(async (data) => {
    // Prisma plans a createMany anew each time, which is a tenth of a lone call's cost.
    if (data[0] && data.length === 1) await this.database.agentCall.create({ data: data[0], select: { id: true } });
    else await this.database.agentCall.createMany({ data });
  });
  /** Lines written for each agent since its log was last trimmed. */
  private readonly written = new LRUCache<string, number>({ max: 10_000 });

  constructor(
    private readonly database: Database,
    private readonly classes: ClassRegistry,
  ) {}

  /** Asked before a call, so that it is logged even if the agent is revoked meanwhile. */
  async homesOf(agent: CallerOf<'agent'>): Promise<Home[]> {
    const here = await this.classes.inMemory(agent.classIds);
    const others = agent.classIds.filter((id) => !here.some((live) => live.id === id));
    const stored = others.length > 0 ? await this.storedHomes(agent.grantId, others) : [];
    return here
      .flatMap((live): Home[] => {
        const member = live.memberOf(agent);
        return member ? [{ classId: live.id, agentId: member.id }] : [];
      })
      .concat(stored);
  }

  /** Resolves once it is committed. A call that names nothing of the agent's classes is logged in each of them. */
  async record(homes: Home[], call: EndedCall): Promise<void> {
    const here = await this.classes.inMemory(homes.map(({ classId }) => classId));
    const atBenches = [...call.benches].flatMap(([named, refused]) => {
      const benchId = idSchema.safeParse(named).data ?? '';
      const classId = here.find((live) => live.headers.has(benchId))?.id;
      const home = homes.find((each) => each.classId === classId);
      return home ? [{ ...home, benchId, refused }] : [];
    });
    const named = homes.filter(({ classId }) => classId === call.classId);
    const places = atBenches.length > 0 ? atBenches : named.length > 0 ? named : homes;
    // Arguments may be about a student, so they are kept only where the call's target is certain.
    const input = places === homes && (homes.length > 1 || call.benches.size > 0) ? '' : inputOf(call);
    const line = { at: new Date(), tool: clipped(call.tool, LIMITS.text.name), input };
    await Promise.all(
      places.map(({ classId, agentId, benchId, refused = call.refused }: Place) =>
        this.write({ ...line, classId, agentId, benchId, refused, acted: !call.readOnly && refused === undefined }),
      ),
    );
  }

  /** For a request that was refused before anyone read which tool it called. */
  async recordAtDoor(grantId: string, refused: string): Promise<void> {
    const homes = await this.storedHomes(grantId);
    const line = { at: new Date(), tool: '/mcp', input: '', refused, acted: false };
    await Promise.all(homes.map((home) => this.write({ ...line, ...home })));
  }

  async page(
    teacher: InClass,
    { before }: RestInput<'listAgentCalls'>,
  ): Promise<{ calls: AgentCall[]; more: boolean }> {
    const size = LIMITS.count.activityPage;
    const rows = await this.database.agentCall.findMany({
      where: { classId: teacher.class.id, id: { lt: before } },
      include: { agent: { select: { grant: { select: { actsForId: true } } } } },
      orderBy: { id: 'desc' },
      take: size + 1,
    });
    const calls = rows.slice(0, size).map(({ id, at, agent: { grant }, tool, input, refused, ...row }) => ({
      id: Number(id),
      at: at.getTime(),
      agent: personFor(teacher, row.agentId),
      actsFor: grant?.actsForId ? personFor(teacher, grant.actsForId) : null,
      tool,
      input,
      bench: namedBench(teacher, row.benchId),
      refused,
    }));
    return { calls, more: rows.length > size };
  }

  private async storedHomes(grantId: string, classIds?: string[]): Promise<Home[]> {
    const members = await this.database.person.findMany({
      where: { grantId, classId: { in: classIds } },
      select: { id: true, classId: true },
    });
    return members.map(({ id, classId }) => ({ classId, agentId: id }));
  }

  /** Reads and actions are kept apart, so that no flood of reads pushes out what an agent did. */
  private async trim(agentId: string): Promise<void> {
    for (const acted of [true, false]) {
      const newestToGo = await this.database.agentCall.findFirst({
        where: { agentId, acted },
        select: { id: true },
        orderBy: { id: 'desc' },
        skip: LIMITS.count.auditLinesPerAgent,
      });
      if (newestToGo)
        await this.database.agentCall.deleteMany({ where: { agentId, acted, id: { lte: newestToGo.id } } });
    }
  }

  private async write(line: Prisma.AgentCallCreateManyInput): Promise<void> {
    await this.commits.add(line);
    const count = this.written.get(line.agentId) ?? 0;
    this.written.set(line.agentId, count + 1);
    if (count % LINES_PER_TRIM === 0) await this.trim(line.agentId).catch(logFault);
  }
}
