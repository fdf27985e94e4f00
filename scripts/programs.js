import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './steps.js';

/** Debian's names for the compiler, the browser, and the peers that tests compare against. */
const PACKAGES = [
  'gcc-avr',
  'binutils-avr',
  'avr-libc',
  'arduino-core-avr',
  'bubblewrap',
  'chromium',
  'chromium-headless-shell',
  'arduino-builder',
  'avrdude',
  'ngspice',
  'simavr',
  'libsimavr-dev',
  'gcc',
  'libc6-dev',
  'bzip2',
  'procps',
  'bsdutils',
];

/** From conda-forge. Its MicroPython has the raw REPL, and Debian's Caddy would start a web server on this machine. */
const FROM_CONDA = { micropython: '1.29', caddy: '2.11' };

const isInstalled = (name) =>
  spawnSync('dpkg-query', ['-W', '-f=${Status}', name], { encoding: 'utf8' }).stdout?.includes('ok installed');

function apt(...args) {
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  const [program, ...rest] = process.getuid() === 0 ? command : ['sudo', ...command];
  return spawnSync(program, rest, { stdio: ['inherit', 'ignore', 'inherit'] }).status === 0;
}

function installDebians() {
  if (spawnSync('apt-get', ['--version']).status !== 0) {
    console.error(`There is no apt here. The tests need these programs on PATH: ${PACKAGES.join(', ')}.`);
    return;
  }
  const missing = PACKAGES.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  console.error(`Installing ${missing.join(', ')}…`);
  apt('update');
  if (apt('install', '--yes', '--no-install-recommends', ...missing)) return;
  console.error(`Could not install them. As root, run: apt-get install ${missing.join(' ')}`);
  process.exit(1);
}

function installFromConda(name, version) {
  const prefix = join(root, '.cache', 'programs', name);
  if (existsSync(join(prefix, 'bin', name))) return;
  console.error(`Installing ${name}…`);
  const from = ['--override-channels', '-c', 'conda-forge', `${name}=${version}`];
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, ...from];
  const { status, error } = spawnSync('micromamba', args, { stdio: ['ignore', 'ignore', 'inherit'] });
  if (status === 0) return;
  const cause = error ? 'There is no micromamba on PATH' : 'micromamba failed';
  console.error(`${cause}. The tests that need ${name} fail until you install micromamba and run this again,`);
  console.error(`or put conda-forge's ${name} ${version} on PATH.`);
}

/** Installs the programs that tests and benchmarks run. */
export function installPrograms() {
  installDebians();
  for (const [name, version] of Object.entries(FROM_CONDA)) installFromConda(name, version);
}
