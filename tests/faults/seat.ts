import { expect } from 'vitest';
import { BenchSession } from '../../apps/web/src/lib/bench/sync';
import { flakyLink, memoryStorage } from './flaky-link';

/** A user at a device of their own, with the bench open. `open` gives another page on that device. */
export async function sitDown(user, benchId, storage = memoryStorage()) {
  const link = await flakyLink(user.url);
  const device = {
    origin: link.origin,
    storage,
    WebSocket: user.WebSocket,
    socketOptions: { extraHeaders: user.headers },
  };
  const open = async () => new BenchSession(await user.call('getBench', { benchId }), 'en', device);
  const seat = { user, link, device, open, session: await open() };
  const isReady = ({ connection, bench, code }) => connection === 'online' && bench !== null && code !== null;
  await expect.poll(() => isReady(seat.session.view)).toBe(true);
  return seat;
}

/** Newest first. */
export async function wholeLog(user, benchId) {
  const log = [];
  for (let more = true; more;) {
    const page = await user.call('listActivity', { benchId, ...(log.length > 0 && { before: log.at(-1).seq }) });
    log.push(...page.activity);
    more = page.more;
  }
  return log;
}
