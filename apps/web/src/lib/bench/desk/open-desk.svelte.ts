import type { CodeLanguage } from '@benchroom/circuit';
import { untrack } from 'svelte';
import type { Workbench } from '$lib/bench/workbench/workbench.svelte';
import { Desk } from './desk.svelte';

/** Makes one thing for each page, when it is first asked for. Its effects outlive the panel that asked. */
export function perPage<Made>(make: (page: Workbench) => Made): (page: Workbench) => Made {
  const made = new WeakMap<Workbench, Made>();
  return (page) => {
    if (!made.has(page)) {
      const stop = $effect.root(() => void made.set(page, make(page)));
      page.left.addEventListener('abort', stop);
    }
    return made.get(page) as Made;
  };
}

/** A desk that lets go of its board when the student leaves the bench, or the bench changes its language. */
export function openDesk(page: Workbench, language: CodeLanguage, isWriting: () => boolean): Desk {
  const desk = new Desk(language);
  addEventListener('beforeunload', (event) => isWriting() && event.preventDefault(), { signal: page.left });
  page.left.addEventListener('abort', () => desk.leave());
  $effect(() => void (page.bench.language !== language && untrack(() => desk.disconnect())));
  return desk;
}
