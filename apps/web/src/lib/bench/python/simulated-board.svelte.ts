import { Port } from '@benchroom/device';
import { untrack } from 'svelte';
import { perPage } from '$lib/bench/desk/open-desk.svelte';
import { Repl } from './repl.svelte';
import { plainText } from './transcript';

/** The REPL of the page's simulated Pico. It joins each run as it is, and interrupts nothing. */
export const simulatedReplOf = perPage(({ bench, live }) => {
  const repl = new Repl();
  $effect(() => {
    const device = live.port;
    if (!device || bench.language !== 'python') return;
    const earlier = untrack(() => live.serial);
    untrack(() => repl.clear());
    const listener = { output: (bytes: Uint8Array) => repl.board?.hear(bytes), lost: () => repl.detach() };
    void Port.open(device, 115_200, listener).then((port) => {
      repl.attach(port);
      live.serial = '';
      repl.board?.hear(new TextEncoder().encode(earlier));
    });
    return () => repl.detach();
  });
  $effect(() => repl.listen((text) => live.print(plainText(text))));
  return repl;
});
