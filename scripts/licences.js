import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './steps.js';

/** Tools whose own code ends up in the bundles, though none of their dependencies' does. */
const COMPILED_IN = [
  'apps/web/node_modules/svelte',
  'apps/web/node_modules/@sveltejs/kit',
  'packages/pico/node_modules/@micropython/micropython-webassembly-pyscript',
];

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function locate(name, from) {
  const folder = join(from, 'node_modules', name);
  return existsSync(folder) || from === root ? realpathSync(folder) : locate(name, dirname(from));
}

function noticeOf(folder) {
  const { name, version, license } = manifestOf(folder);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))].join(
    '\n\n',
  );
}

/** The bundles hold other people's code, whose licences must travel with it. */
export function writeLicences(file) {
  const folders = new Set(['apps/cli', 'apps/web'].map((app) => join(root, app)));
  for (const folder of folders)
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) folders.add(locate(name, folder));
  const others = [...folders, ...COMPILED_IN.map((path) => join(root, path))].filter((folder) =>
    folder.includes('node_modules'),
  );
  writeFileSync(
    join(root, file),
    others
      .map(noticeOf)
      .sort()
      .join(`\n\n${'-'.repeat(80)}\n\n`),
  );
}
