// The page's own session code against a real server, over links that drop.
import { setTimeout as sleep } from 'node:timers/promises';
import { openSchool, share } from '@benchroom/api/testing';
import { leadsByTerminal } from '@benchroom/circuit';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sitDown, wholeLog } from './seat';

let school;
beforeAll(async () => {
  school = await openSchool({ postgres: process.env.BENCHROOM_TEST_POSTGRES });
});
afterAll(() => school.close());

// Few holes, so that students often reach for the same one.
const hole = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(...'abcd')).map(([n, row]) => `bb1:${n}t.${row}`);
const step = fc.record({
  student: fc.nat(2),
  action: fc.constantFrom(
    'place',
    'place',
    'place',
    'attach',
    'attach',
    'remove',
    'undo',
    'redo',
    'type',
    'type',
    'deafen',
    'cut',
    'reload',
  ),
  holes: fc.tuple(hole, hole),
  pick: fc.nat(100),
  pause: fc.constantFrom(0, 0, 0, 5, 40, 120),
});

const crowdedHoles = (bench) => [...leadsByTerminal(bench?.parts ?? [])].filter(([, leads]) => leads.length > 1);

const placedBy = (works) =>
  works
    .flatMap(({ operation }) => operation?.commands ?? [])
    .filter((command) => command.do === 'place_part')
    .map(({ part }) => part);

const waitingWires = ({ session }) => placedBy(session.outbox.pending);

async function act(seat, { action, holes, pick }, serial, made) {
  const { session } = seat;
  const { bench, code } = session.view;
  const wires = bench?.parts.filter(({ type }) => type === 'jumper') ?? [];
  const part = wires[pick % wires.length]?.id;
  if (action === 'place' && bench) {
    const command = { do: 'place_part', part: `w${serial}`, type: 'jumper', leads: { 1: holes[0], 2: holes[1] } };
    if (!session.edit([command])) made.placed.add(command.part);
  }
  if (action === 'attach' && part) session.edit([{ do: 'attach_lead', part, pin: '1', to: holes[0] }]);
  if (action === 'remove' && part) session.edit([{ do: 'remove_part', part }]);
  if (action === 'undo' || action === 'redo') {
    // An undo takes back an edit that was never sent, so the server need not hear of it unless it is redone.
    // The bench in view does not tell: such an edit is hidden once a classmate has taken its hole.
    const before = waitingWires(seat);
    session[action]();
    const after = waitingWires(seat);
    for (const id of before) if (!after.includes(id)) made.retracted.add(id);
    for (const id of after) if (!before.includes(id)) made.retracted.delete(id);
  }
  if (action === 'type' && code) {
    code.texts.get('sketch.ino').insert(0, `<${serial}>`);
    made.typed.push(`<${serial}>`);
  }
  if (action === 'deafen' || action === 'cut') seat.link[action]();
  if (action === 'reload') {
    session.close();
    seat.link.cut();
    seat.session = await seat.open();
  }
}

test.each([1, 2, 3])(
  'three students converge through drops, resends and reloads (seed %i)',
  async (seed) => {
    const room = await school.addClass();
    const users = [await room.addStudent('Ada', null), await room.addStudent('Ben'), await room.addStudent('Cem')];
    const [{ benchId }] = users;
    await share(users[0], 'editor', ...users.slice(1));
    const seats = await Promise.all(users.map((user) => sitDown(user, benchId)));
    const made = { placed: new Set(), retracted: new Set(), typed: [] };

    for (const [serial, next] of fc.sample(step, { seed, numRuns: 200 }).entries()) {
      await act(seats[next.student], next, serial, made);
      await sleep(next.pause);
      for (const { session } of seats) expect(crowdedHoles(session.view.bench)).toEqual([]);
    }

    for (const { link } of seats) link.cut();
    const views = () => seats.map(({ session }) => session.view);
    const settled = ({ connection, save, code }) => connection === 'online' && save === 'saved' && code !== null;
    await expect.poll(() => views().every(settled), { timeout: 40_000 }).toBe(true);
    const stored = await users[0].call('getContent', { benchId });
    await expect.poll(() => views().map(({ bench, files }) => ({ bench, files }))).toEqual([stored, stored, stored]);
    expect(crowdedHoles(stored.bench)).toEqual([]);

    // Each keystroke is there once, and each placing was applied once or else explained.
    expect(stored.files['sketch.ino'].match(/<\d+>/g).sort()).toEqual(made.typed.sort());
    const edits = (await wholeLog(users[0], benchId)).filter(({ kind }) => kind === 'edit');
    const applied = edits.flatMap(({ changes }) => changes.filter(({ before }) => !before).map(({ id }) => id));
    const answered = [...applied, ...placedBy(views().flatMap(({ dropped }) => dropped))];
    expect(answered).toHaveLength(new Set(answered).size);
    expect([...made.placed].filter((id) => !answered.includes(id) && !made.retracted.has(id))).toEqual([]);
    expect(applied.length).toBeGreaterThan(3);

    for (const { session, link } of seats) {
      session.close();
      link.close();
    }
  },
  120_000,
);
