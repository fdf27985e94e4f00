// Students who wire and type through the page's own session code, and remember what they did.
import { share, User } from '@benchroom/api/testing';
import fc from 'fast-check';
import { expect, onTestFinished } from 'vitest';
import { sitDown, wholeLog } from './seat';

export const PATIENT = { timeout: 120_000 };

export function seeded(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat(2 ** 30)), { seed, numRuns: 9973 });
  let next = 0;
  return (below) => numbers[next++ % numbers.length] % below;
}

export const wire = (part, column) => ({
  do: 'place_part',
  part,
  type: 'jumper',
  leads: { 1: `bb1:${column}t.a`, 2: `bb1:${column}b.f` },
});
export const type = (session, text) => session.view.code.texts.get('sketch.ino').insert(0, text);
export const wiresIn = (bench) => bench.parts.filter((part) => part.type === 'jumper').map(({ id }) => id);

/** Ada and Ben at one bench, and Cem at another. */
export async function seatClass({ url, teacher }) {
  const { id: classId, code: classCode } = await teacher.call('createClass', { name: 'Class' });
  const users = [];
  for (const name of ['Ada', 'Ben', 'Cem']) {
    const user = new User(url);
    await user.call('join', { classCode, name });
    const { benchId } = name === 'Ben' ? users[0] : await user.call('createBench', { classId, title: 'Free' });
    users.push(Object.assign(user, { name, benchId }));
  }
  await share(users[0], 'editor', users[1]);
  const seats = await Promise.all(users.map((user) => sitDown(user, user.benchId)));
  onTestFinished(() => seats.forEach(({ session, link }) => [session, link].forEach((each) => each.close())));
  return seats;
}

/** Each wire replaces the one before, so an edit that is lost or applied twice also makes the next one fail. */
export function builderAt(seat, column) {
  const { name, benchId } = seat.user;
  const builder = { seat, name, benchId, view: () => seat.session.view, wires: [], typed: [] };
  const noteSaved = ({ save }) => {
    if (save === 'saved') builder.saved = { wires: builder.wires.length, typed: builder.typed.length };
  };
  seat.session.subscribe(noteSaved);
  return Object.assign(builder, {
    wire() {
      const [last, part] = [builder.wires.at(-1), `${name}${builder.wires.length}`];
      const commands = [...(last ? [{ do: 'remove_part', part: last }] : []), wire(part, column)];
      // A page that has just reloaded may not show its last wire yet.
      if (builder.view().bench && !seat.session.edit(commands)) builder.wires.push(part);
    },
    type() {
      if (!builder.view().code) return;
      const mark = `<${name}${builder.typed.length}>`;
      type(seat.session, mark);
      builder.typed.push(mark);
    },
    async reload() {
      seat.session.close();
      seat.session = await seat.open();
      // What the last page typed counts as unsaved only once this one has taken it over.
      seat.session.subscribe((view) => view.code && seat.device.storage.length === 0 && noteSaved(view));
    },
  });
}

export async function settle(teacher, seats) {
  const isSettled = ({ session: { view } }) =>
    view.connection === 'online' && view.save === 'saved' && view.code !== null;
  await expect.poll(() => seats.every(isSettled), PATIENT).toBe(true);
  for (const seat of seats) {
    const shown = () => ({ bench: seat.session.view.bench, files: seat.session.view.files });
    await expect.poll(shown, PATIENT).toEqual(await teacher.call('getContent', { benchId: seat.user.benchId }));
  }
}

/** What the server holds of one builder's work, oldest first. */
export async function storedOf(teacher, { name, benchId }) {
  const { files } = await teacher.call('getContent', { benchId });
  const changes = (await wholeLog(teacher, benchId)).reverse().flatMap((entry) => entry.changes ?? []);
  return {
    wires: changes.filter(({ id, before }) => !before && id.startsWith(name)).map(({ id }) => id),
    typed: (files['sketch.ino'].match(new RegExp(`<${name}\\d+>`, 'g')) ?? []).reverse(),
  };
}
