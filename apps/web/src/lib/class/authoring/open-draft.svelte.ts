import type { DraftState, Refusal } from '@benchroom/protocol';
import type { Draft } from '@benchroom/protocol/lesson-format';
import { dequal } from 'dequal';
import { untrack } from 'svelte';
import { call, isPassing, refusalOf } from '$lib/app';
import { Drawer } from '$lib/bench/sync/drawer';
import { mergeDrafts } from './merge';

const SAVE_AFTER_MS = 600;
/** How soon a colleague's changes show, and a failed save is tried again. */
const LOOK_EVERY_MS = 4000;

interface Unsent {
  base: Draft;
  draft: Draft;
  /** A save whose answer never came. */
  sent?: Draft;
}

const plain = (draft: Draft) => JSON.parse(JSON.stringify(draft)) as Draft;

/** The server may hold a save that the page does not know has arrived. */
const rebased = ({ base, draft, sent }: Unsent, theirs: Draft) =>
  mergeDrafts(dequal(sent, theirs) ? theirs : base, draft, theirs);

/** A draft that saves itself. Until the server has a change, it is kept on this device. */
export class OpenDraft {
  draft: Draft;
  /** The latest that the server has told. */
  saved: DraftState;
  refusal = $state.raw<Refusal>();
  clashed = $state(false);

  readonly #current = $derived.by(() => plain(this.draft));
  readonly isSaved = $derived.by(() => dequal(this.#current, this.saved.draft));
  readonly isWaiting = $derived(isPassing(this.refusal));

  readonly #drawer: Drawer<Unsent>;
  readonly #tab = String(Math.random());
  #sent?: Draft;
  #turn = Promise.resolve();

  constructor(
    readonly ids: { classId: string; lessonId: string },
    first: DraftState,
    personId: string,
  ) {
    this.saved = $state.raw(first);
    this.draft = $state(plain(first.draft));
    this.#drawer = new Drawer(localStorage, personId, ids.lessonId, 'draft');
    for (const [tab, unsent] of this.#drawer.entries()) {
      this.#take(rebased(unsent, plain(this.draft)));
      this.#keep();
      this.#drawer.remove(tab);
    }

    const syncQuietly = () => void this.sync().catch(() => undefined);
    $effect(() => {
      void [this.#current, this.saved];
      untrack(() => this.#keep());
      if (this.isSaved) return;
      const timer = setTimeout(syncQuietly, SAVE_AFTER_MS);
      return () => clearTimeout(timer);
    });
    $effect(() => {
      const timer = setInterval(() => document.hidden || syncQuietly(), LOOK_EVERY_MS);
      return () => {
        clearInterval(timer);
        syncQuietly();
      };
    });
  }

  /** Sends what is unsaved and takes in what is new. A failure is thrown, and shown as `refusal`. */
  sync(): Promise<void> {
    const exchange = this.#turn.then(() => this.#exchange());
    this.#turn = exchange.then(
      () => void (this.refusal = undefined),
      (error: unknown) => void (this.refusal = refusalOf(error)),
    );
    return exchange;
  }

  /** Makes a change, and gives a way to take back that change alone. */
  undoable(change: () => void): () => void {
    const before = plain(this.draft);
    change();
    const after = plain(this.draft);
    return () => this.#take(mergeDrafts(after, plain(this.draft), before));
  }

  async #exchange(): Promise<void> {
    const draft = plain(this.draft);
    if (dequal(draft, this.saved.draft)) return this.#accept(await call('getDraft', this.ids));
    const unanswered = this.#sent;
    this.#sent ??= draft;
    this.#keep();
    // An unanswered save is repeated as it was, so that it can be told from a colleague's.
    const sending = unanswered ?? draft;
    const { saved, ...state } = await call('saveLessonDraft', {
      ...this.ids,
      revision: this.saved.revision,
      draft: sending,
    }).catch((error: unknown) => {
      if (!isPassing(refusalOf(error))) this.#sent = undefined;
      throw error;
    });
    if (saved) this.saved = { ...this.saved, draft: sending, revision: this.saved.revision + 1 };
    this.#accept(state);
    this.#sent = undefined;
    this.#keep();
    if (!saved || unanswered) await this.#exchange();
  }

  #accept(state: DraftState): void {
    const { draft: base, revision } = this.saved;
    if (state.revision > revision)
      this.#take(rebased({ base, draft: plain(this.draft), sent: this.#sent }, state.draft));
    if (!dequal(state, this.saved)) this.saved = state;
  }

  #take({ draft, clashed }: ReturnType<typeof mergeDrafts>): void {
    if (!dequal(draft, plain(this.draft))) this.draft = plain(draft);
    this.clashed ||= clashed;
  }

  #keep(): void {
    const unsent = { base: this.saved.draft, draft: plain(this.draft), sent: this.#sent };
    if (dequal(unsent.draft, unsent.base)) this.#drawer.remove(this.#tab);
    else this.#drawer.put(this.#tab, unsent);
  }
}
