import { untrack } from 'svelte';
import { goto } from '$app/navigation';
import { welcome } from '$lib/account';
import { Action, call, me, RefusedError, unless } from '$lib/app';
import { t } from './messages';
import { takeShare } from './pending-share';
import { unfinished } from './unfinished';

type Outcome = 'declined' | 'unanswered';

export type JoinStep =
  | { at: 'name'; needsSurname?: boolean; asked?: Outcome }
  | { at: 'taken' }
  | { at: 'prove'; asked?: Outcome }
  | { at: 'waiting'; ticket: string; match: string; isNew: boolean }
  | { at: 'in'; personalCode: string };

/** The way from a class code to a bench, for a new student and for one who returns. */
export class Joining {
  step = $state.raw<JoinStep>({ at: 'name' });
  name = $state('');
  personalCode = $state('');

  /** A join card's link brings its `name`. */
  constructor(
    private readonly classCode: string,
    name = '',
  ) {
    const kept = untrack(() => unfinished(classCode));
    if (kept && (!name || name === kept.name)) [this.name, this.step] = [kept.name, kept.step];
    else if (name) [this.name, this.step] = [name, { at: 'prove' }];
  }

  get #who() {
    return { classCode: this.classCode, name: this.name };
  }

  join = new Action(async () => {
    try {
      await this.#admit((await call('join', this.#who)).personalCode);
    } catch (error) {
      const refused = error instanceof RefusedError && error.refusal.refused;
      if (refused === 'name_taken') this.step = { at: 'taken' };
      else if (refused === 'needs_approval') await this.#ask(true);
      else throw error;
    }
  });

  /** Back to the name, with no student left behind under the wrong one. */
  undo = new Action(async () => {
    const { student } = await me.refresh();
    if (student) await call('undoJoin', { classId: student.classId }).catch(unless('too_fast'));
    await me.leave();
    await me.refresh();
    this.step = { at: 'name' };
  });

  rejoin = new Action(async () => {
    await call('rejoin', { ...this.#who, personalCode: this.personalCode });
    await this.#enter();
  });

  ask = new Action(() => this.#ask(false));

  poll = new Action(async (ticket: string) => {
    const answer = await call('claimReadmission', { classCode: this.classCode, ticket }).catch(unless('link_expired'));
    if (answer?.personalCode) await this.#admit(answer.personalCode);
    else if (answer?.state !== 'waiting') this.#stopWaiting(answer ? 'declined' : 'unanswered');
  });

  /** The teacher is no longer asked. If that does not get through, the request runs out by itself. */
  giveUp(ticket: string) {
    this.#stopWaiting();
    call('withdrawReadmission', { classCode: this.classCode, ticket }).catch(() => {});
  }

  #stopWaiting(asked?: Outcome) {
    if (this.step.at === 'waiting') this.step = { at: this.step.isNew ? 'name' : 'prove', asked };
  }

  enter = new Action(() => this.#enter());

  async #ask(isNew: boolean) {
    this.step = { at: 'waiting', isNew, ...(await call('askReadmission', this.#who)) };
  }

  // The code is shown only once, so it goes on screen before anything else can fail.
  async #admit(personalCode: string) {
    this.step = { at: 'in', personalCode };
    await welcome();
  }

  async #enter() {
    const { student } = await welcome();
    const share = takeShare();
    if (share) return goto(`/share#${share}`, { replaceState: true });
    if (!student) throw new RefusedError({ refused: 'signed_out', message: t('noCookies') });
    const { benchId } = await call('openLesson', { classId: student.classId, lessonId: student.lessonId });
    await goto(`/bench/${benchId}`, { replaceState: true });
  }
}
