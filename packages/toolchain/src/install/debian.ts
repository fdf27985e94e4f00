import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { execute } from '../execute';
import { sizeOfFolder } from '../confine/watchdog';
import { childrenOf, withScratch } from '../folders';
import { type Progress, SetupError } from '../status';
import { type Installer } from './installer';

const PACKAGES = ['gcc-avr', 'binutils-avr', 'avr-libc', 'arduino-core-avr'];
/** Every system has these, and its programs must keep to its own copy. */
const BASE_SYSTEM = /^(libc6|libgcc|gcc-[\d.]+-base|libcrypt)/;
const ONLY_DEPENDS = ['recommends', 'suggests', 'conflicts', 'breaks', 'replaces', 'enhances'].map(
  (kind) => `--no-${kind}`,
);
const APT_MILLISECONDS = 30 * 60_000;

async function apt(program: string, args: string[], cwd: string): Promise<string> {
  const options = { cwd, env: { ...process.env, LC_ALL: 'C' }, timeout: APT_MILLISECONDS };
  return (await execute(program, args, options)).stdout;
}

/** apt checks each package against the distribution's signed lists. */
async function download(folder: string, settings: string[], onProgress: Progress): Promise<void> {
  const tree = await apt('apt-cache', [...settings, 'depends', '--recurse', ...ONLY_DEPENDS, ...PACKAGES], folder);
  const shared = tree.split('\n').filter((name) => /^z?lib[\w.+-]+$/.test(name) && !BASE_SYSTEM.test(name));
  const command = [...settings, 'download', ...PACKAGES, ...shared];
  const listing = await apt('apt-get', [...command, '--print-uris'], folder);
  const total = listing.split('\n').reduce((sum, line) => sum + (Number(line.split(' ')[2]) || 0), 1);

  let running = true;
  const report = (bytes: number) => running && onProgress('downloading', Math.min(1, bytes / total));
  const timer = setInterval(() => void sizeOfFolder(folder).then(report), 250);
  try {
    await apt('apt-get', command, folder);
  } finally {
    running = false;
    clearInterval(timer);
  }
}

/** The system's package lists may be empty or stale, and only root may renew them. These are our own. */
function downloadWithOwnLists(folder: string, onProgress: Progress): Promise<void> {
  return withScratch(folder, async (state) => {
    await mkdir(join(state, 'partial'));
    const settings = [`Dir::State::Lists=${state}`, `Dir::Cache=${state}`].flatMap((setting) => ['-o', setting]);
    // One source that is out of reach fails the update, though the others may well have the packages.
    await apt('apt-get', [...settings, 'update'], folder).catch(() => undefined);
    await download(folder, settings, onProgress);
  });
}

/** Unpacks the distribution's packages, and the shared libraries that they need, into a folder of ours. */
export function debianInstaller(): Installer {
  return {
    name: `debian-${process.arch}`,
    locate(folder) {
      const libraries = ['usr/lib', 'lib'].flatMap((parent) => childrenOf(join(folder, parent)));
      return {
        gcc: join(folder, 'usr/bin/avr-gcc'),
        platform: join(folder, 'usr/share/arduino/hardware/arduino/avr'),
        sharedFolders: libraries.filter((path) => /-linux-\w+$/.test(path)),
      };
    },
    install: (folder, onProgress) =>
      withScratch(folder, async (downloads) => {
        onProgress('downloading', 0);
        await download(downloads, [], onProgress)
          .catch(() => downloadWithOwnLists(downloads, onProgress))
          .catch((error: Error) => {
            throw new SetupError(
              /Hash Sum mismatch/.test(error.message) ? 'bad-download' : 'no-network',
              error.message,
            );
          });
        const packages = childrenOf(downloads).filter((path) => path.endsWith('.deb'));
        for (const [at, file] of packages.entries()) {
          onProgress('unpacking', at / packages.length);
          await apt('dpkg-deb', ['--extract', file, folder], folder);
        }
      }),
  };
}
