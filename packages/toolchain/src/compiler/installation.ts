import { realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import type { Ending, Supervisor } from '../confine/supervise';
import { childrenOf, digest, withScratch } from '../folders';
import { BUILD_LIMITS } from '../limits';

/** Where a compiler and an Arduino core were found. */
export interface Installation {
  gcc: string;
  /** The folder that holds `cores`, `variants` and `libraries`. */
  platform: string;
  /** Shared libraries that were unpacked along with the compiler. */
  sharedFolders?: string[];
}

export interface Compiler extends Installation {
  version: string;
  ar: string;
  /** The programs that a build starts. */
  programs: string[];
  /** The folders of the compiler's own headers and libraries. */
  folders: string[];
  systemIncludes: string[];
  coreIncludes: [core: string, variant: string];
  /** All that the compiler is told of the server's environment. */
  environment: Record<string, string>;
  /** Starts its programs. */
  supervisor: Supervisor;
  /** Changes when the compiler or the core does. */
  stamp: string;
}

export const EXE = process.platform === 'win32' ? '.exe' : '';

/** Runs one of a compiler's programs on nobody's code. Throws if it fails. */
export function consult(
  { environment, supervisor }: Pick<Compiler, 'environment' | 'supervisor'>,
  command: string[],
): Promise<Ending> {
  return withScratch(tmpdir(), async (folder) => {
    const ending = await supervisor({ command, folder, environment, limits: BUILD_LIMITS, watchMemory: false });
    if (!ending.ok) throw new Error(`${command.join(' ')} failed: ${ending.passed ?? ending.messages}`);
    return ending;
  });
}

/** Asks a compiler where its parts are. Throws if it does not run. */
export async function inspect(installation: Installation, supervisor: Supervisor): Promise<Compiler> {
  const gcc = realpathSync(installation.gcc);
  const platform = realpathSync(installation.platform);
  const environment = {
    LC_ALL: 'C',
    PATH: dirname(gcc),
    LD_LIBRARY_PATH: (installation.sharedFolders ?? []).join(delimiter),
  };
  const ask = (...args: string[]) => consult({ environment, supervisor }, [gcc, ...args]);
  const print = async (flag: string) => (await ask(flag)).output.trim();
  const locate = async (name: string) => resolve(dirname(gcc), await print(`-print-prog-name=${name}`));

  const version = await print('-dumpversion');
  const programs = await Promise.all(['cc1', 'cc1plus', 'collect2', 'lto1', 'as', 'ld'].map(locate));
  const { messages } = await ask('-mmcu=atmega328p', '-xc++', '-E', '-v', '-');
  const searched = /<\.\.\.> search starts here:([^]*)End of search list/.exec(messages)?.[1] ?? '';
  const systemIncludes = searched
    .trim()
    .split(/\s*\n\s*/)
    .map((folder) => resolve(folder));
  const libc = resolve(await print('-print-file-name=libc.a'));
  const libgcc = resolve(await print('-print-libgcc-file-name'));
  const ar = realpathSync(join(dirname(gcc), `avr-ar${EXE}`));
  const core = join(platform, 'cores', 'arduino');
  const stamps = [gcc, libc, ...childrenOf(core)].map((path) => [path, statSync(path).mtimeMs]);

  return {
    gcc,
    platform,
    version,
    ar,
    programs: [gcc, ar, ...programs],
    folders: [dirname(libgcc), dirname(libc), ...systemIncludes],
    systemIncludes,
    coreIncludes: [core, join(platform, 'variants', 'standard')],
    environment,
    supervisor,
    stamp: digest([version, stamps]),
  };
}
