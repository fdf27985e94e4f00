import { call, language } from '$lib/app';
import { BenchSession } from '$lib/bench/sync';
import { Drawer } from '$lib/bench/sync/drawer';

/** Opens a bench out of sight until the server has what waited for it here, or `stop` aborts. */
export async function sendWaiting(benchId: string, stop: AbortSignal): Promise<void> {
  const state = await call('getBench', { benchId }, stop);
  const session = new BenchSession(state, language.locale);
  const notes = new Drawer<{ base: string; text: string }>(localStorage, state.you.id, benchId, 'notes');
  await new Promise<void>((resolve) => {
    stop.addEventListener('abort', () => resolve());
    session.subscribe(({ code, save, ended }) => (ended || (code && save === 'saved')) && resolve());
  });
  session.close();
  for (const [name, draft] of notes.entries()) {
    await call('saveNotes', { benchId, ...draft }, stop);
    notes.remove(name);
  }
}
