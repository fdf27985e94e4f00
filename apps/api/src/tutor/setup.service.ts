import {
  LIMITS,
  type RestInput,
  type RestOutput,
  scopeSchema,
  tutorSettingsSchema,
  type TutorUse,
} from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import pLimit, { type LimitFunction } from 'p-limit';
import type { InClass } from '../access/access.service';
import { Rates } from '../access/rates';
import { isTaughtBy } from '../access/reach';
import { GrantsService } from '../agents/grants.service';
import { Toolbox } from '../agents/toolbox';
import type { LiveClass } from '../classes/live-class';
import { personFor } from '../classes/people';
import { Signals } from '../signals';
import { Database } from '../storage/database';
import type { Grant, Tutor } from '../storage/generated/client';
import { baseUrlOf } from './addresses';
import { toolsOffered } from './tutor-tools';
import { Conversations } from './conversations';
import { hasTutor, noteTutorChange, tutorGrantId } from './grant';
import { TutorKeys } from './keys';
import { nextMonthAt, shareOf, Spending } from './spending';
import { problemOf, refuseTutor, say } from './words';

const TEST_TOOL = { name: 'ping', description: 'Tests the connection.', annotations: {} };

/** As it is pasted: with spaces or quotes around it, or with the header's own word before it. */
function tidyKey(typed: string): string {
  const key = typed.replace(/^[\s"']*(Bearer\s+)?|(?<![\s"'])[\s"']+$/gi, '');
  if (/[^!-~]/.test(key)) throw refuseTutor('key_invalid');
  return key;
}

/** What a teacher decides about the tutor, and sees of its use. */
@Injectable()
export class TutorSetup {
  private readonly turns = new WeakMap<LiveClass, LimitFunction>();

  constructor(
    private readonly database: Database,
    private readonly grants: GrantsService,
    private readonly spending: Spending,
    private readonly conversations: Conversations,
    private readonly keys: TutorKeys,
    private readonly toolbox: Toolbox,
    private readonly rates: Rates,
    private readonly signals: Signals,
  ) {}

  /** Undefined while the tutor is off. Like any grant, its own ends with its time or with its teacher. */
  async active(live: LiveClass): Promise<{ tutor: Tutor; grant: Grant } | undefined> {
    if (!hasTutor(live)) return;
    const [tutor, grant] = await Promise.all([
      this.stored(live),
      this.database.grant.findUnique({ where: { id: tutorGrantId(live) } }),
    ]);
    if (tutor && grant && grant.expiresAt > new Date() && isTaughtBy(live, grant.userId ?? '')) return { tutor, grant };
  }

  async get({ class: live }: InClass): Promise<RestOutput<'getTutor'>> {
    const tutor = await this.stored(live);
    if (!tutor) return { settings: null };
    const on = (await this.active(live)) !== undefined;
    return {
      settings: { ...tutorSettingsSchema.parse({ ...tutor, on }), hasKey: Boolean(await this.keys.read(tutor)) },
    };
  }

  async set(teacher: InClass, input: RestInput<'setTutor'>): Promise<RestOutput<'setTutor'>> {
    const live = teacher.class;
    // Two saves at once must not join one's address to the other's key.
    const inTurn = this.turns.get(live) ?? pLimit(1);
    this.turns.set(live, inTurn);
    await inTurn(() => this.save(teacher, input));
    noteTutorChange(live);
    this.signals.emit('class', live.id);
    return this.get(teacher);
  }

  async test(teacher: InClass, signal: AbortSignal): Promise<RestOutput<'testTutor'>> {
    await this.rates.spend('tutorQuestions', teacher.member.id);
    const tutor = await this.stored(teacher.class);
    if (!tutor) throw refuseTutor('tutor_off');
    const { Model } = await import('./model');
    const model = new Model(
      await this.keys.opened(tutor),
      this.spending.meterFor(teacher, tutor.monthlyTokens),
      signal,
    );
    const reply = await model
      .reply({
        system: 'This is a test of the connection.',
        messages: [{ role: 'user', content: 'Call the ping tool once.' }],
        // With the real tools, so that a provider which cannot take them fails here and not in class.
        tools: [
          { ...TEST_TOOL, inputSchema: { type: 'object', properties: {} } },
          ...toolsOffered(this.toolbox, scopeSchema.array().parse(tutor.scopes), teacher.locale),
        ],
      })
      .catch((error: unknown) => {
        throw signal.aborted ? refuseTutor('stopped') : error;
      });
    return { callsTools: reply.calls.length > 0 };
  }

  async use(teacher: InClass): Promise<TutorUse> {
    const live = teacher.class;
    const where = { person: { classId: live.id } };
    const [tutor, spent, counts, latest] = await Promise.all([
      this.stored(live),
      this.spending.of(live),
      this.database.tutorTurn.groupBy({ by: 'personId', where, _count: true, _max: { at: true } }),
      this.database.tutorTurn.findFirst({ where, orderBy: { id: 'desc' } }),
    ]);
    const askers = counts.flatMap(({ personId, _count: questions, _max: { at } }) => {
      const member = live.members.get(personId);
      return member
        ? { person: personFor(teacher, personId), questions, lastAt: Number(at), spent: spent.by(member) }
        : [];
    });
    const problem = problemOf(latest?.problem ?? '');
    return {
      spent: spent.total,
      share: shareOf(live, tutor?.monthlyTokens ?? 0),
      renewsAt: nextMonthAt(),
      problem: /^(provider|address|class)_/.test(problem) ? refuseTutor(problem).in(teacher.locale) : null,
      askers: askers.sort((a, b) => b.lastAt - a.lastAt),
    };
  }

  private stored(live: LiveClass): Promise<Tutor | null> {
    return this.database.tutor.findUnique({ where: { classId: live.id } });
  }

  private async save(teacher: InClass, { classId, on, key: typed, ...settings }: RestInput<'setTutor'>): Promise<void> {
    const live = teacher.class;
    const url = baseUrlOf(settings.url);
    const before = await this.stored(live);
    const samePlace = before?.url === url && before.kind === settings.kind;
    const plain = tidyKey(typed ?? '');
    const keyStays = samePlace && (typed === undefined || plain === (await this.keys.read(before)));
    const key = keyStays ? before.key : await this.keys.seal({ classId, url, key: plain });
    const scopes = [...new Set(['read' as const, ...settings.scopes])];
    const id = tutorGrantId(live);

    // A student's consent was for the old provider, so a new one comes as a new agent.
    const stays = on && samePlace && (await this.active(live)) !== undefined;
    if (!stays) await this.grants.end(id);
    const data = { ...settings, url, key, scopes };
    await this.database.tutor.upsert({ where: { classId }, create: { classId, ...data }, update: data });
    const lifetime = LIMITS.lifetime.longestGrant;
    const name = say(live.settings.locale, 'name');
    if (stays)
      await this.database.grant.update({ where: { id }, data: { scopes, expiresAt: new Date(Date.now() + lifetime) } });
    else if (on) await this.grants.give(teacher, { id, name, scopes, hours: lifetime / 3_600_000 });

    if (!keyStays) this.spending.release(live);
    // Answers under way hold the old key, scopes and limit.
    const narrower =
      before &&
      (settings.monthlyTokens < before.monthlyTokens ||
        before.scopes.some((scope) => !scopes.some((kept) => kept === scope)));
    if (!stays || narrower || !keyStays)
      for (const { stop } of this.conversations.runningIn(live).values()) stop.abort(refuseTutor('interrupted'));
  }
}
