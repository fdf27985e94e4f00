import fc from 'fast-check';
import { expect } from 'vitest';

/** `BENCHROOM_FUZZ=50` makes 50 times as many tries, with that seed, and also measures how cost grows. */
const LONG = Number(process.env.BENCHROOM_FUZZ ?? 0);
export const PATIENCE = { timeout: LONG ? 3_600_000 : 120_000 };

/** For a parser that refuses nothing. */
class Never extends Error {}

const tries = (runs) => ({ seed: LONG || 1, numRuns: runs * (LONG || 1), endOnFailure: true });

/** Every input either gives a result that `isSound` accepts, or throws a `Refusal`. Some must give a result. */
export async function survives(runs, inputs, read, { Refusal = Never, isSound = () => {} } = {}) {
  let results = 0;
  const property = fc.asyncProperty(inputs, async (input) => {
    let result;
    try {
      result = await read(input);
    } catch (error) {
      if (error instanceof Refusal) return;
      throw error;
    }
    results++;
    await isSound(result, input);
  });
  await fc.assert(property, tries(runs));
  expect(results).toBeGreaterThan(0);
}

const place = fc.noBias(fc.nat(2 ** 30));
const someOf = (change) => fc.array(change, { minLength: 0, maxLength: 4 });

/** Stretches cut out, repeated or overwritten with `pieces`, as text or as Latin-1 bytes. */
export function spoiltText(samples, pieces) {
  const change = fc.tuple(place, fc.constantFrom(0, 0, 1, 1, 2, 4, 30, 1e9), fc.constantFrom('', null, ...pieces));
  return fc.tuple(fc.constantFrom(...samples), someOf(change)).map(([sample, changes]) =>
    changes.reduce((text, [where, length, piece]) => {
      const at = where % (text.length + 1);
      return text.slice(0, at) + (piece ?? text.slice(at, at + length).repeat(2)) + text.slice(at + length);
    }, sample),
  );
}

const BYTES = [
  '\0',
  '\x01',
  '\x04',
  '\x7f',
  '\x80',
  '\xff',
  '\xff\xff',
  '\xff\xff\xff\x7f',
  '\0\0\0\0',
  '\xff\xff\xff\xff',
];
export const spoiltBytes = (...samples) =>
  spoiltText(
    samples.map((bytes) => Buffer.from(bytes).toString('latin1')),
    BYTES,
  ).map((text) => Buffer.from(text, 'latin1'));

export const AWKWARD = ['\0', '\ud800', '\ufeff', '\r', '\n', '\u2028', 'İ', '😀', '"', "'", '\\', ' ', '-', '1e999'];
const VALUES = [
  undefined,
  null,
  true,
  0,
  -1,
  0.5,
  2 ** 31,
  1e308,
  '',
  ' ',
  '__proto__',
  'constructor',
  ':',
  '\0',
  'x'.repeat(300),
  [],
  [[]],
  [null],
  {},
];

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** Still JSON, with values dropped, swapped for awkward ones, or copied from elsewhere in it. */
export function spoiltJson(...samples) {
  const change = fc.tuple(place, fc.oneof(fc.constantFrom(...VALUES.map((value) => ({ value }))), place));
  return fc.tuple(fc.constantFrom(...samples), someOf(change)).map(([sample, changes]) => {
    const copy = structuredClone(sample);
    const places = placesIn(copy);
    for (const [where, what] of changes) {
      const [[holder, key], [other, otherKey]] = [where, what].map((at) => places[(at >>> 0) % places.length]);
      holder[key] = structuredClone(typeof what === 'number' ? other[otherKey] : what.value);
    }
    return JSON.stringify(copy);
  });
}

async function cpuMs(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/**
 * Reads each of `units` repeated up to `size`, at which a cost that grows with the square would outlast the test. The
 * long run also compares the cost with that of an eighth of the size.
 */
export async function outlasts(size, units, read, Refusal = Never) {
  const steep = [];
  for (const unit of units) {
    const [start, middle, end = ''] = typeof unit === 'string' ? ['', unit] : unit;
    const attempt = async (length) => {
      try {
        await read(start + middle.repeat(length / middle.length) + end);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    };
    const small = LONG && (await cpuMs(() => attempt(size / 8)));
    const large = await cpuMs(() => attempt(size));
    if (LONG && large > 30 * small + 300) steep.push({ unit, small, large });
  }
  expect(steep).toEqual([]);
}
