// Runs the benchmark that is named, or all of them. `NAME/PART` runs one part.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { findChromium } from '../browser/support/browser';

const NAMES = ['emulator', 'compile', 'classroom', 'features', 'sync'];

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const [wanted] = positionals;
const [name, part] = wanted?.split('/') ?? [];
if (name && !NAMES.includes(name)) {
  console.error(`There is no benchmark "${name}". There are: ${NAMES.join(', ')}.`);
  process.exit(2);
}

// Pages are timed in the browser that people use.
process.env.CHROMIUM = findChromium({ whole: true });

const round = (value) => Number(value.toPrecision(3));
const machine = `${cpus().length} cores, ${cpus()[0].model}, Node.js ${process.version}`;
const results = {};

for (const each of name ? [name] : NAMES) {
  const result = await (await import(`./${each}.ts`)).default(part);
  results[each] = result;
  if (values.json) continue;
  console.log(`\n${each}${result.ratio ? `: ${round(result.ratio)} times the peer's speed` : ''} (${machine})`);
  console.table(
    Object.fromEntries(result.measures.map(({ name, value, ...rest }) => [name, { value: round(value), ...rest }])),
  );
}
if (values.json) console.log(JSON.stringify({ ...(name ? { name, ...results[name] } : results), machine }));
process.exit(0);
