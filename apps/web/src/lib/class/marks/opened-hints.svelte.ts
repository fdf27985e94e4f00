import type { Rung } from '@benchroom/protocol';
import { untrack } from 'svelte';
import { call, refusalOf } from '$lib/app';
import type { OpenBench } from '$lib/bench/workbench/open-bench.svelte';

/** Tells the server which hints a student opens. Those opened offline are told once the connection is back. */
export class OpenedHints {
  #untold: { rung: Rung; key: string }[] = [];

  constructor(private readonly bench: OpenBench) {
    $effect(() => void (bench.online && untrack(() => this.#tell())));
  }

  add(rung: Rung, key = ''): void {
    const { role } = this.bench.state;
    if (role !== 'owner' && role !== 'editor') return;
    this.#untold.push({ rung, key: key.slice(0, 500) });
    this.#tell();
  }

  #tell(): void {
    for (const opened of this.#untold.splice(0)) {
      call('openHint', { ...this.bench.ids, ...opened }).catch((error: unknown) => {
        if (refusalOf(error).refused === 'offline') this.#untold.push(opened);
      });
    }
  }
}
