// The page's own session code against real processes that are killed, starved of disk, and restored.
// BENCHROOM_FAULTS sets how many faults each database suffers, and BENCHROOM_SEED which.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { builderAt, PATIENT, seatClass, seeded, settle, storedOf, type, wire, wiresIn } from './builders';
import { hasPostgres } from './cluster';
import { openSite } from './site';

const SEED = Number(process.env.BENCHROOM_SEED ?? 1);
const FAULTS_PER_CLASS = 20;

const notSaved = (builders) => expect.poll(() => builders.map(({ view }) => view().save), PATIENT).toContain('waiting');

/** Each strikes while the class is building, calls `struck` when pages may be cut off, and then mends what it broke. */
const FAULTS = {
  async 'the server is killed'(site, _, struck) {
    await site.kill();
    struck();
    await site.start();
  },
  async 'the disk is full'(site, builders, struck) {
    site.limitFiles(0);
    await notSaved(builders);
    struck();
    site.limitFiles('unlimited');
  },
  async 'PostgreSQL is killed'(site, builders, struck) {
    await site.cluster.kill();
    await notSaved(builders);
    struck();
    await site.cluster.start();
  },
  async 'commits fail, the server is killed, and loads fail'(site, builders, struck) {
    await site.sql('ALTER TABLE "Entry" RENAME TO "Gone"');
    await notSaved(builders);
    await site.kill();
    struck();
    await site.start();
    expect(await site.teacher.try('getContent', { benchId: builders[0].benchId })).toMatchObject({ status: 500 });
    await site.sql('ALTER TABLE "Gone" RENAME TO "Entry"');
  },
};
const [KILL, FULL_DISK, KILL_POSTGRES, FAILURES] = Object.keys(FAULTS);

async function suffer(site, builders, fault, random) {
  const seats = builders.map(({ seat }) => seat);
  let building = true;
  const built = (async () => {
    for (; building; await sleep(random(120))) {
      const builder = builders[random(builders.length)];
      const roll = random(20);
      if (roll === 0) builder.seat.link.cut();
      else builder[roll % 2 ? 'wire' : 'type']();
    }
  })();
  // The worst moment is just after a page has said "Saved".
  await sleep(200 + random(600));
  const first = builders[random(builders.length)];
  first[random(2) ? 'wire' : 'type']();
  await first.seat.session.whenSaved();
  try {
    await FAULTS[fault](site, builders, () => {
      building = false;
      for (const { link } of seats) link.block();
    });
  } finally {
    building = false;
    await built;
  }

  // Pages are still cut off, so none can make up for a loss by sending its copy again.
  await expect.poll(() => site.teacher.try('health'), PATIENT).toEqual({ ok: true });
  for (const builder of builders) {
    const stored = await storedOf(site.teacher, builder);
    for (const [kind, count] of Object.entries(builder.saved))
      expect(stored[kind].slice(0, count), `${kind} when ${fault}`).toEqual(builder[kind].slice(0, count));
  }
  await builders[random(builders.length)].reload();
  for (const { link } of seats) link.cut();
  await settle(site.teacher, seats);
  for (const builder of builders) {
    const { wires, typed, view } = builder;
    expect({ ...(await storedOf(site.teacher, builder)), dropped: view().dropped }, fault).toEqual({
      wires,
      typed,
      dropped: [],
    });
  }
}

describe.each([
  ['the embedded database', false, [KILL, FULL_DISK], [KILL, KILL, KILL, FULL_DISK]],
  ['PostgreSQL', true, [KILL_POSTGRES, FAILURES], [KILL, KILL, KILL_POSTGRES, FAILURES]],
])('on %s', (_, onPostgres, shortRun, longRun) => {
  const count = Number(process.env.BENCHROOM_FAULTS ?? 0);
  const faults = count ? fc.sample(fc.noBias(fc.constantFrom(...longRun)), { seed: SEED, numRuns: count }) : shortRun;
  const classes = Array.from({ length: Math.ceil(faults.length / FAULTS_PER_CLASS) }, (_, index) => ({
    seed: SEED + index,
    faults: faults.slice(index * FAULTS_PER_CLASS, (index + 1) * FAULTS_PER_CLASS),
  }));

  describe.skipIf(onPostgres && !hasPostgres)('a class', { timeout: 1_800_000 }, () => {
    let site;
    beforeAll(async () => {
      site = await openSite(onPostgres);
    });
    afterAll(() => site?.close());

    test.for(classes)(
      'loses nothing and repeats nothing through $faults.length faults (seed $seed)',
      async ({ seed, faults }) => {
        const random = seeded(seed);
        const seats = await seatClass(site);
        for (const { link } of seats)
          link.disturb({ delay: () => (random(4) ? 0 : random(40)), repeats: () => !random(5) });
        const builders = seats.map((seat, index) => builderAt(seat, index + 1));
        for (const fault of faults) await suffer(site, builders, fault, random);
        expect(builders.flatMap(({ wires, typed }) => [...wires, ...typed]).length).toBeGreaterThan(faults.length * 2);
      },
    );

    test('is backed up and restored while its pages are open', async () => {
      const seats = await seatClass(site);
      const [ada, ben] = seats.map(({ session }) => session);
      const file = join(site.dataFolder, 'school.backup');
      ada.edit([wire('kept', 1)]);
      type(ada, '<kept>');
      await settle(site.teacher, seats);
      await site.benchroom('backup', file);
      ada.edit([wire('later', 2)]);
      type(ben, '<later>');
      await settle(site.teacher, seats);

      seats[0].link.block();
      ada.undo();
      ada.edit([wire('unsent', 3)]);
      type(ada, '<unsent>');
      expect((await site.benchroom('restore', file)).stdout).toContain('before-restore.backup');
      seats[0].link.cut();
      await expect.poll(() => wiresIn(ben.view.bench), PATIENT).toEqual(['kept', 'unsent']);
      await settle(site.teacher, seats);
      expect(ben.view.files['sketch.ino']).toMatch(/^<kept>/);
      expect([ada.view.dropped.map(({ files }) => files['sketch.ino']), ben.view.dropped]).toEqual([
        [expect.stringMatching(/^<unsent><later><kept>/)],
        [],
      ]);

      ben.edit([wire('new', 2)]);
      type(ben, '<new>');
      await settle(site.teacher, seats);
      expect([wiresIn(ada.view.bench), ada.view.files['sketch.ino'].slice(0, 11)]).toEqual([
        ['kept', 'new', 'unsent'],
        '<new><kept>',
      ]);
    });
  });
});
