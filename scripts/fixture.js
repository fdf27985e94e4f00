// Writes what this release stores into tests/fixtures/VERSION, which every later release must then open.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, root } from './steps.js';

const read = (path) => readFileSync(join(root, path), 'utf8');
const folder = join('tests', 'fixtures', JSON.parse(read('package.json')).version);
if (existsSync(join(root, folder))) {
  console.error(`${folder} exists. A released fixture is never rewritten: raise the version first.`);
  process.exit(1);
}

build();
const { writeFixture } = await import('../apps/api/dist/testing.js');
const { empty, kinds } = await writeFixture(join(root, folder));
console.log(`Wrote ${folder}.`);

const declared = read('apps/api/src/benches/entry.ts')
  .match(/(?<=\{ kind: )'[^;}]+/g)
  .join()
  .match(/\w+/g);
// These hold what running servers share, and nothing that a user stored.
for (const table of ['Counter', 'Lease', 'Server']) empty.delete(table);
const missing = [...empty, ...declared.filter((kind) => !kinds.has(kind))];
if (missing.length > 0) {
  console.error(
    `It has no ${missing.join(', ')}. Add to apps/api/src/testing/stored/made-up-school.ts, and write it anew.`,
  );
}
process.exit(missing.length > 0 ? 1 : 0);
