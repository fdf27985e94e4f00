import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readProject } from '@benchroom/circuit/wokwi';
import { expect, test } from 'vitest';
import { checkFirmware, runFirmware } from './check';
import { compile, raised } from './testing/judging';

const FOLDER = join(import.meta.dirname, 'testing/cases');
const RUN_MS = 200;

/** Model-labelled Wokwi projects. Each has faults to `find`, is `clean`, or `prints` values within ranges. */
test.each(readdirSync(FOLDER))('%s is judged as it is labelled', async (name) => {
  const read = (path) => readFileSync(join(FOLDER, name, path));
  const { find = [], prints = [] } = JSON.parse(read('expect.json'));
  const { bench } = readProject([{ path: 'diagram.json', bytes: read('diagram.json') }]);
  const { files, build } = await compile(String(read('sketch.ino')));

  const findings = raised(checkFirmware({ bench, files, build }));
  expect(findings).toHaveLength(find.length);
  for (const [index, { kinds, names }] of find.entries()) {
    const { kind, parts, pins } = findings[index];
    expect(kinds).toContain(kind);
    if (names.length > 0) expect([...parts, ...pins].filter((named) => names.includes(named))).not.toEqual([]);
  }
  for (const [line, [low, high]] of prints.entries()) {
    const printed = Number(runFirmware({ bench, build, ms: RUN_MS }).serial.split(/\s+/)[line]);
    expect(printed).toBeGreaterThanOrEqual(low);
    expect(printed).toBeLessThanOrEqual(high);
  }
});
