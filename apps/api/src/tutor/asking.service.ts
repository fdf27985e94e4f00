import { LIMITS, type RestOutput, scopeSchema, type TutorEvent } from '@benchroom/protocol';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Access, type AtBench } from '../access/access.service';
import type { CallerOf } from '../access/caller';
import { Rates } from '../access/rates';
import { asRefused, Refused } from '../access/refused';
import { Toolbox } from '../agents/toolbox';
import { withoutNames } from '../agents/tools/student-text';
import { Veil } from '../agents/tools/veil';
import { studentsOf } from '../benches/header';
import { logFault } from '../log';
import { Signals } from '../signals';
import type { Grant, Tutor, TutorTurn } from '../storage/generated/client';
import { TutorTools } from './tutor-tools';
import { Conversations, type Running, shownTurn } from './conversations';
import { TutorKeys } from './keys';
import { TutorSetup } from './setup.service';
import { Spending } from './spending';
import { Transcript } from './transcript';
import { problemOf, refuseTutor, say } from './words';

type Agent = CallerOf<'agent'>;
type Send = (event: TutorEvent) => void;

/** The tutor has its grant's rights at this one bench, and none that the student lacks. */
const agentFor = ({ caller, class: live, bench, locale }: AtBench, grant: Grant): Agent => ({
  kind: 'agent',
  grantId: grant.id,
  scopes: scopeSchema.array().parse(grant.scopes),
  classIds: [live.id],
  grantedBy: grant.userId ?? '',
  benchId: bench.id,
  actsFor: caller,
  tutor: true,
  // The grant's id comes back when the tutor is turned on again, so it cannot be what is revoked.
  credential: `${grant.id} ${grant.createdAt.getTime()}`,
  expiresAt: grant.expiresAt.getTime(),
  locale,
  address: caller.address,
});

/** Takes a student's question to the model. The SDK is loaded with the first one. */
@Injectable()
export class Asking implements BeforeApplicationShutdown {
  private readonly running = new Map<Running, AtBench>();

  constructor(
    private readonly access: Access,
    private readonly setup: TutorSetup,
    private readonly conversations: Conversations,
    private readonly spending: Spending,
    private readonly keys: TutorKeys,
    private readonly toolbox: Toolbox,
    private readonly rates: Rates,
    signals: Signals,
  ) {
    signals.on('class', (id) => this.readmit((student) => student.class.id === id));
    signals.on('entry', (bench, { kind }) => {
      if (kind === 'agents_paused' || kind === 'consent_answered') this.readmit((student) => student.bench === bench);
    });
  }

  async chat(student: AtBench): Promise<RestOutput<'getTutorChat'>> {
    const { tutor, grant } = await this.active(student);
    const turns = await this.conversations.own(student);
    return { host: new URL(tutor.url).host, speech: tutor.speech, camera: grant.scopes.includes('camera'), turns };
  }

  /** Resolves once the question is stored, or refuses with nothing stored or sent. The answer then goes to `send`. */
  async ask(student: AtBench, question: string, send: Send, left: AbortSignal): Promise<{ ended: Promise<unknown> }> {
    await this.rates.spend('tutorQuestions', student.member.id);
    const { tutor, grant } = await this.active(student);
    const agent = agentFor(student, grant);
    const readmit = () => this.admit(student, agent);
    const visitor = await readmit().catch(async (error: unknown) => {
      if (error instanceof Refused && error.reason.code === 'consent_needed') {
        const reason = say(student.locale, 'consent', { host: new URL(tutor.url).host });
        await this.toolbox.call(agent, student.locale, 'request_access', { bench_id: student.bench.id, reason }, left);
      }
      throw error;
    });

    // A student has one answer at a time: a new question, as from a second tab, stops the last.
    const underWay = this.conversations.runningIn(student.class);
    const before = underWay.get(student.member);
    before?.stop.abort(refuseTutor('stopped'));
    const begun = Promise.resolve(before?.ended).then(() => this.conversations.begin(student, question));
    const running: Running = { stop: new AbortController(), readmit, ended: begun };
    running.ended = begun
      .then((turn) => this.answer({ student, agent, visitor, tutor, turn, running }, send, left))
      .catch(logFault)
      .finally(() => {
        this.running.delete(running);
        if (underWay.get(student.member) === running) underWay.delete(student.member);
      });
    underWay.set(student.member, running);
    this.running.set(running, student);
    await begun;
    return running;
  }

  async beforeApplicationShutdown(): Promise<void> {
    const all = [...this.running.keys()];
    for (const { stop } of all) stop.abort(refuseTutor('interrupted'));
    await Promise.all(all.map(({ ended }) => ended));
  }

  private async active(student: AtBench) {
    const active = await this.setup.active(student.class);
    if (!active) throw refuseTutor('tutor_off');
    return active;
  }

  /** The pipeline's refusals are worded for agents, so the student gets the tutor's own. */
  private async admit({ caller, class: live, bench }: AtBench, agent: Agent): Promise<AtBench> {
    const target = { classId: live.id, benchId: bench.id };
    await this.access.admit(caller, 'bench:edit', target);
    await this.access.admit(caller, 'bench:own', target);
    return this.access.admit(agent, 'bench:read', target).catch((error: unknown) => {
      const { code } = asRefused(error).reason;
      throw refuseTutor(problemOf(code) === code ? problemOf(code) : 'tutor_off');
    });
  }

  private readmit(concerns: (student: AtBench) => boolean): void {
    for (const [running, student] of this.running)
      if (concerns(student)) running.readmit().catch((error: unknown) => running.stop.abort(error));
  }

  private async answer(job: Job, send: Send, left: AbortSignal): Promise<void> {
    const { student, turn, running } = job;
    running.turn = turn;
    send({ turn: shownTurn(turn, student.locale, true) });
    const late = setTimeout(() => running.stop.abort(refuseTutor('cut_off')), LIMITS.tutor.answerMs);
    const signal = AbortSignal.any([running.stop.signal, left]);
    const tools = new TutorTools(this.toolbox, job.agent, student);
    const transcript = new Transcript(turn, new Veil(job.visitor, student.bench), send, () =>
      running.stop.abort(refuseTutor('answer_too_long')),
    );
    const problem = await this.converse(job, tools, transcript, signal).then(
      () => null,
      (error: unknown) => problemOf(asRefused(signal.aborted ? signal.reason : error).reason.code),
    );
    clearTimeout(late);
    transcript.endMessage();
    turn.problem = problem ?? (turn.answer === '' ? 'no_answer' : null);
    await this.conversations.save(turn);
    send({ turn: shownTurn(turn, student.locale) });
  }

  private async converse(job: Job, tools: TutorTools, transcript: Transcript, signal: AbortSignal): Promise<void> {
    const { student, visitor, tutor, turn, running } = job;
    const [{ Answering }, { Model }] = await Promise.all([import('./answering'), import('./model')]);
    const nameless = (text: string) => withoutNames(visitor, text, studentsOf(student.bench.header));
    const earlier = (await this.conversations.remembered(student)).map(({ question, answer }) => ({
      question: nameless(question),
      answer: new Veil(visitor, student.bench).hide(answer),
    }));
    const model = new Model(
      await this.keys.opened(tutor),
      this.spending.meterFor(student, tutor.monthlyTokens),
      signal,
    );
    const asked = { locale: student.locale, earlier, question: nameless(turn.question) };
    await new Answering(model, tools, asked, {
      sending: () => running.readmit(),
      text: (delta) => transcript.add(delta),
      tool: (name) => transcript.called(name),
      waiting: (ms) => transcript.waits(ms),
      paused: () => {
        transcript.endMessage();
        return this.conversations.save(turn);
      },
    }).run(signal);
  }
}

interface Job {
  student: AtBench;
  agent: Agent;
  /** The tutor's own admission to the bench. */
  visitor: AtBench;
  tutor: Tutor;
  turn: TutorTurn;
  running: Running;
}
