import type { Replacing } from '$lib/bench/local/replacing.svelte';
import type { Repl } from './repl.svelte';

/** Puts files on one board. It asks before it replaces any, unless it wrote that very content itself. */
export class Copier {
  private readonly written = new Map<string, Uint8Array>();

  constructor(
    private readonly repl: Repl,
    private readonly replacing: Replacing,
  ) {}

  /** False if the student said no. */
  async copy(wanted: (readonly [path: string, bytes: Uint8Array])[]): Promise<boolean> {
    if (wanted.length === 0) return true;
    const changed = new Map(wanted);
    const foreign: string[] = [];
    await this.repl.files(async (files) => {
      for (const [path, bytes] of wanted) {
        if (!(await files.find(path))) continue;
        if (await files.holds(path, bytes)) changed.delete(path);
        else if (!(await files.holds(path, this.written.get(path) ?? null))) foreign.push(path);
      }
    });
    if (!(await this.replacing.allowed(foreign, 'board'))) return false;
    if (changed.size > 0) {
      await this.repl.change(async (files, progress) => {
        for (const [path, bytes] of changed) await files.write(path, bytes, progress(path));
      });
    }
    for (const [path, bytes] of wanted) this.written.set(path, bytes);
    return true;
  }
}
