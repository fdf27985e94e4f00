import type { Refusal } from '@benchroom/protocol';
import { uuidv4 } from 'lib0/random';
import { untrack } from 'svelte';
import { call, isPassing, refusalOf } from '$lib/app';
import { Drawer } from '$lib/bench/sync/drawer';
import type { OpenBench } from '$lib/bench/workbench/open-bench.svelte';

const PAUSE_MS = 700;
const RETRY_MS = 3000;

/** `text` was typed over `base`. The server joins it with whatever others wrote meanwhile. */
interface Draft {
  base: string;
  text: string;
}

/** A bench's notes in the page. Typing stays on the device until the server has it, whether or not the panel is open. */
export class BoardNotes {
  /** Undefined until they are loaded. */
  text = $state<string>();
  refusal = $state.raw<Refusal>();
  #base = $state<string>();
  readonly unsaved = $derived(this.text !== this.#base);
  /** The refusal is one that passes by itself, such as a lost connection. */
  readonly waiting = $derived(isPassing(this.refusal));

  readonly #drawer: Drawer<Draft>;
  readonly #name = uuidv4() as string;
  /** What earlier pages left unsent. */
  readonly #leftovers: [string, Draft][];
  /** Sent, and not yet answered. It is sent again as it was, so that the server can tell a repeat. */
  #sent?: Draft;
  #seq = -1;
  #busy = false;
  #closed = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly bench: OpenBench,
    private readonly isShown: () => boolean,
  ) {
    const { you, benchId } = untrack(() => bench.state);
    this.#drawer = new Drawer(localStorage, you.id, benchId, 'notes');
    this.#leftovers = this.#drawer.entries();

    const seq = $derived(bench.state.notesSeq);
    const ending = $derived(bench.state.controls.ending);
    const shown = $derived(isShown());
    $effect(() => {
      void [seq, shown, ending, bench.halted, bench.online];
      untrack(this.sync);
    });
    $effect(() => {
      const held = this.#drawer.full ? 'at_risk' : 'waiting';
      const save = !this.unsaved ? 'saved' : this.refusal ? held : 'saving';
      untrack(() => bench.session.reportNotes(save));
    });
    $effect(() => () => {
      this.#closed = true;
      void this.sync();
    });
  }

  type(text: string): void {
    this.text = text;
    this.#keep();
    this.#syncIn(PAUSE_MS);
  }

  /** Sends what is unsent, and fetches what is new. */
  sync = async (): Promise<void> => {
    clearTimeout(this.#timer);
    if (this.#busy) return;
    this.#busy = true;
    try {
      await this.#sendLeftovers();
      if (this.#sent || this.unsaved) await this.#save();
      else if (this.#isBehind) await this.#fetch();
      this.refusal = undefined;
      if (this.unsaved || this.#isBehind) this.#syncIn(PAUSE_MS);
    } catch (error) {
      this.refusal = refusalOf(error);
      if (!this.waiting) this.#sent = undefined;
      else if (!this.#closed) this.#syncIn(RETRY_MS);
    } finally {
      this.#busy = false;
    }
  };

  get #isBehind(): boolean {
    // A restored backup takes the number back.
    return !this.#closed && this.isShown() && (this.bench.state.notesSeq ?? this.#seq) !== this.#seq;
  }

  #syncIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.sync, ms);
  }

  #keep(): void {
    const [base = '', text = ''] = [this.#base, this.text];
    if (base === text) this.#drawer.remove(this.#name);
    else this.#drawer.put(this.#name, { base, text });
  }

  /** The last is taken up as this page's own typing, so that it shows even if it cannot be saved. */
  async #sendLeftovers(): Promise<void> {
    for (let next = this.#leftovers[0]; next; next = this.#leftovers[0]) {
      const [name, draft] = next;
      if (this.#leftovers.length > 1) await call('saveNotes', { ...this.bench.ids, ...draft });
      else {
        [this.#base, this.text] = [draft.base, draft.text];
        this.#keep();
      }
      this.#drawer.remove(name);
      this.#leftovers.shift();
    }
  }

  async #save(): Promise<void> {
    const sent = (this.#sent ??= { base: this.#base ?? '', text: this.text ?? '' });
    const stored = await call('saveNotes', { ...this.bench.ids, ...sent });
    this.#sent = undefined;
    this.#base = sent.text;
    this.#take(stored);
    this.#keep();
  }

  async #fetch(): Promise<void> {
    this.#take(await call('getNotes', this.bench.ids));
  }

  /** The server's text is never put over typing. It comes back joined with it after the next save. */
  #take({ text, seq }: { text: string; seq: number }): void {
    if (this.unsaved) return;
    [this.#base, this.text, this.#seq] = [text, text, seq];
  }
}
