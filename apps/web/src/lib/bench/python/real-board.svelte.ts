import { MAIN_PYTHON } from '@benchroom/circuit';
import type { BoardFiles } from '@benchroom/device';
import type { Files } from '@benchroom/protocol';
import { untrack } from 'svelte';
import type { Desk } from '$lib/bench/desk/desk.svelte';
import { openDesk, perPage } from '$lib/bench/desk/open-desk.svelte';
import { Replacing } from '$lib/bench/local/replacing.svelte';
import { toast } from '$lib/ui';
import { offerPython } from './answers';
import { Copier } from './copy';
import { t } from './messages';
import { Repl } from './repl.svelte';

const BAUD = 115_200;

/** A MicroPython board on the desk. */
export class RealBoard {
  readonly repl = new Repl();
  readonly replacing = new Replacing();
  /** Known once the board has answered. */
  about = $state.raw<Awaited<ReturnType<BoardFiles['about']>> & { folders: boolean }>();
  #copier = new Copier(this.repl, this.replacing);

  constructor(readonly desk: Desk) {
    desk.listen((bytes) => this.repl.board?.hear(bytes));
  }

  async connect(options?: { anyPort: boolean }): Promise<void> {
    await this.desk.connect(BAUD, options);
    if (!this.desk.link || this.repl.board) return;
    this.about = undefined;
    this.#copier = new Copier(this.repl, this.replacing);
    this.repl.clear();
    this.repl.attach(this.desk.link.port);
    await this.repl.attempt(() => this.#ask());
  }

  async stop(): Promise<void> {
    await this.repl.connected.stop();
    if (!this.about) await this.#ask();
  }

  /** main.py runs from memory, so trying it replaces nothing. What it imports has to be on the board. */
  async run({ [MAIN_PYTHON]: main, ...others }: Files): Promise<void> {
    if (main === undefined) return toast(t('noMain'), { tone: 'warning' });
    if (await this.#copy(others)) await this.repl.connected.run(main, MAIN_PYTHON);
  }

  async save(files: Files): Promise<void> {
    if (!(await this.#copy(files))) return;
    await this.repl.connected.softReset();
    toast(t('saved'), { tone: 'success' });
  }

  #copy(files: Files): Promise<boolean> {
    const wanted = Object.entries(files).map(([name, text]) => [name, new TextEncoder().encode(text)] as const);
    return this.#copier.copy(wanted);
  }

  async #ask(): Promise<void> {
    const ask = async (files: BoardFiles) => ({ ...(await files.about()), folders: files.hasFolders });
    this.about = await this.repl.files(ask);
  }
}

/** The page's MicroPython board. It stays connected while its panel is shut. */
export const realBoardOf = perPage((page) => {
  const board: RealBoard = new RealBoard(openDesk(page, 'python', () => board.repl.transfer !== undefined));
  $effect(() => {
    if (!board.desk.link) return;
    const withdraw = offerPython(page.bench.session.answers, board);
    return () => {
      withdraw();
      untrack(() => board.repl.detach());
    };
  });
  return board;
});
