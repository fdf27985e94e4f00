import { findPart } from '@benchroom/circuit';
import type { Presence } from '@benchroom/protocol';
import { onDestroy } from 'svelte';
import type { Editor } from './editor.svelte';

const EVERY_MS = 50;

function presenceOf({ at, grip, plan }: Editor): Presence {
  const held = grip && plan && findPart(plan.bench, grip.part.id);
  if (!held) return { cursor: at ?? null, carrying: null };
  const { route, extra, ...carrying } = held;
  return { cursor: at ?? null, carrying };
}

/** Tells of the cursor and the hand as they change, at a rate that a socket can bear. Call it as a component starts. */
export function sharePresence(editor: Editor, send: (presence: Presence) => void): void {
  let latest: Presence;
  let timer: ReturnType<typeof setTimeout> | undefined;

  $effect(() => {
    latest = presenceOf(editor);
    timer ??= setTimeout(() => {
      timer = undefined;
      send(latest);
    }, EVERY_MS);
  });
  onDestroy(() => clearTimeout(timer));
}
