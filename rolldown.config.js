import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

const SOURCE = '@benchroom/source';
const manifest = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

/** Each package's `exports` is the one list of its entry points. */
const entriesOf = (folder) =>
  Object.values(manifest(folder).exports).map((entry) => [
    basename(entry.default, '.js'),
    `${folder}/${entry[SOURCE]}`,
  ]);

const bundle = (folder, entries, options) => ({
  input: Object.fromEntries(entries),
  platform: 'node',
  tsconfig: 'tsconfig.json',
  ...options,
  output: { dir: `${folder}/dist`, format: 'esm', cleanDir: true, ...options.output },
});

/** For tests and benchmarks. Dependencies stay outside. */
const library = (folder) =>
  bundle(folder, entriesOf(folder), {
    external: (id, importer) =>
      importer !== undefined && /^[@a-z][^:]|^node:/.test(id) && !id.startsWith('@oxc-project/'),
    output: { sourcemap: true },
  });

// These find files beside their own code, so npm installs them, at the exact versions that were tested: a later
// fs-native-extensions crashes Node.js 20. All else is bundled, which starts twice as fast.
const installed = Object.keys(manifest('.').dependencies);
const UNUSED_BY_NEST = [
  '@nestjs/microservices',
  '@nestjs/websockets',
  '@nestjs/platform-socket.io',
  'class-transformer',
  'class-validator',
];
const workers = entriesOf('apps/api').filter(([name]) => name.endsWith('-worker'));
const command = bundle('apps/cli', [...entriesOf('apps/cli'), ...workers], {
  external: (id) => [...installed, ...UNUSED_BY_NEST].some((name) => id === name || id.startsWith(`${name}/`)),
  resolve: { conditionNames: [SOURCE, 'node', 'default'], mainFields: ['module', 'main'] },
  output: { keepNames: true, comments: false },
});

export default [...readdirSync('packages').map((name) => library(`packages/${name}`)), library('apps/api'), command];
