import { type BoardFiles, DeviceError, MicroPython, type Port, type Transfer } from '@benchroom/device';
import type { Refusal } from '@benchroom/protocol';
import { problemOf } from '$lib/bench/desk/problems';
import { inRed, plainText, wellFormed, withRedTracebacks } from './transcript';

/** A board may send thousands of packets a second. */
const SHOW_EVERY_MS = 30;
const KEPT_CHARACTERS = 60_000;

type Options = Parameters<MicroPython['files']>[1];

/** A MicroPython board as the page sees it, whether it is real or simulated. It outlives each connection. */
export class Repl {
  board = $state.raw<MicroPython>();
  running = $state(false);
  working = $state(false);
  /** What a terminal should show, with its colours. */
  transcript = $state('');
  transfer = $state.raw<{ name: string; done: number; total: number }>();
  problem = $state.raw<Refusal>();
  /** Counts the times that the board's files may have changed. */
  revision = $state(0);
  #unshown = '';
  #listeners: ((text: string) => void)[] = [];

  attach(port: Port): void {
    const board: MicroPython = new MicroPython(port, {
      show: (text, stream) => this.#show(stream === 'stderr' ? inRed(text) : text),
      changed: () => this.board === board && this.#follow(board),
    });
    this.board = board;
    this.problem = undefined;
    this.#follow(board);
  }

  detach(): void {
    this.board = undefined;
    this.running = this.working = false;
  }

  get connected(): MicroPython {
    if (!this.board) throw new DeviceError('unplugged');
    return this.board;
  }

  /** Hears what is added to the transcript. Returns the function that stops it. */
  listen(listener: (text: string) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** The end of the transcript, as plain text. */
  history(most: number): string {
    this.#flush();
    return wellFormed(plainText(this.transcript.slice(-2 * most)).slice(-most));
  }

  clear(): void {
    this.transcript = this.#unshown = '';
    this.#listeners.forEach((listener) => listener('\x1bc'));
  }

  /** For a button: a failure is shown, not thrown. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    const { board } = this;
    this.problem = undefined;
    try {
      await work();
    } catch (error) {
      // A lost board says so itself, and whoever pressed Stop knows.
      const problem = problemOf(error, true);
      if (this.board === board && problem.refused !== 'stopped') this.problem = problem;
    }
  }

  /** `progress` gives the reporter for one file's transfer. */
  async files<Result>(
    work: (files: BoardFiles, progress: (name: string) => Transfer) => Promise<Result>,
    options?: Options,
  ): Promise<Result> {
    const progress = (name: string) => (done: number, total: number) => void (this.transfer = { name, done, total });
    try {
      return await this.connected.files((files) => work(files, progress), options);
    } finally {
      this.transfer = undefined;
    }
  }

  /** `files`, for work that changes them. */
  change<Result>(...job: Parameters<typeof this.files<Result>>): Promise<Result> {
    return this.files(...job).finally(() => this.revision++);
  }

  #follow({ running, working }: MicroPython): void {
    this.running = running;
    this.working = working;
  }

  #show(text: string): void {
    if (!this.#unshown) setTimeout(() => this.#flush(), SHOW_EVERY_MS);
    this.#unshown += text;
    if (this.#unshown.length > 2 * KEPT_CHARACTERS) this.#unshown = this.#unshown.slice(-KEPT_CHARACTERS);
  }

  #flush(): void {
    const text = withRedTracebacks(this.#unshown);
    this.#unshown = '';
    if (!text) return;
    this.transcript = (this.transcript + text).slice(-KEPT_CHARACTERS);
    this.#listeners.forEach((listener) => listener(text));
  }
}
