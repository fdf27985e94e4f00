import type { Refusal } from '@benchroom/protocol';
import { toBase64 } from 'lib0/buffer';
import { untrack } from 'svelte';
import * as Y from 'yjs';
import { dev } from '$app/environment';
import { call } from '$lib/app';
import type { OpenBench } from '$lib/bench/workbench/open-bench.svelte';
import { forgetBench, forgetStudent, keepBench, keepFor, type KeptBench } from './kept';

/** The pages are fetched once the bench is up, so that they do not slow it. */
const SETTLED_MS = 3000;

/** A bench that is gone may mean that its student or class is gone too, which only the server can tell. */
async function forget(personId: string, benchId: string, why: Refusal): Promise<unknown> {
  if (why.refused === 'signed_out') return forgetStudent(personId);
  await forgetBench(personId, benchId);
  return call('me', {}).then(keepFor, () => {});
}

/** Keeps a student's bench, and the pages, on the device for when the server is out of reach. */
export function keepOpen(bench: OpenBench): void {
  const { you, benchId } = bench.state;
  if (!isSecureContext || you.kind !== 'student') return;

  $effect(() => {
    if (dev || !('serviceWorker' in navigator)) return;
    // It is refused under a certificate that the device does not trust.
    const timer = setTimeout(() => navigator.serviceWorker.register('/service-worker.js').catch(() => {}), SETTLED_MS);
    return () => clearTimeout(timer);
  });

  let latest: KeptBench | undefined;
  let writing = false;
  async function write() {
    writing = true;
    for (let next = latest; next; next = latest) {
      latest = undefined;
      await keepBench(next);
    }
    writing = false;
  }

  // Only what the server has confirmed: work that waits is in its own drawer, and is laid over this.
  const confirmed = $derived(bench.online && bench.view.save === 'saved' && bench.view.bench !== null);
  const ended = $derived(bench.view.ended);
  $effect(() => {
    if (!ended) return;
    latest = undefined;
    void untrack(() => forget(you.id, benchId, ended));
  });
  $effect(() => {
    const { state, wiring, code, files, lesson } = bench;
    if (!confirmed || !code?.texts.doc || lesson.value === undefined) return;
    void files;
    const quiet = { ...state, present: [], proposals: [], cues: [], testing: false };
    latest = { state: quiet, wiring, lesson: lesson.value, code: toBase64(Y.encodeStateAsUpdate(code.texts.doc)) };
    if (!writing) void write();
  });
}
