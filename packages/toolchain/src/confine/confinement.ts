import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { onPath } from '../compiler/discover';
import { type Compiler, consult } from '../compiler/installation';
import { isInside } from '../folders';
import { type BuildLimits } from '../limits';

/** What the system offers to confine the compiler with. Without these, the guards and the watchdog do it alone. */
export interface Confinement {
  compiler: Compiler;
  prlimit?: string;
  sandbox?: { bwrap: string; visible: string[]; libraryPath: string };
}

export interface Room {
  /** The one folder that may be written. */
  folder: string;
  /** What may be read, besides the compiler and the core. */
  readable: string[];
  limits: BuildLimits;
}

/** The command line that runs `command` within `room`. */
export function confine({ prlimit, sandbox }: Confinement, command: string[], room: Room): string[] {
  const { folder, readable, limits } = room;
  const limited = prlimit && [
    prlimit,
    `--as=${limits.memoryBytes}`,
    `--fsize=${limits.diskBytes}`,
    // The server's own timer comes first. This one ends a compiler that outlives the server.
    `--cpu=${Math.ceil(limits.milliseconds / 1000) + 1}`,
    '--core=0',
  ];
  const boxed = sandbox && [
    sandbox.bwrap,
    ...['--unshare-all', '--as-pid-1', '--die-with-parent', '--cap-drop', 'ALL'],
    ...['--setenv', 'LD_LIBRARY_PATH', sandbox.libraryPath],
    ...outermost([...sandbox.visible, ...readable]).flatMap((path) => ['--ro-bind', path, path]),
    ...['--bind', folder, folder, '--chdir', folder, '--remount-ro', '/'],
  ];
  return [...(limited || []), ...(boxed ?? []), ...command];
}

function outermost(paths: string[]): string[] {
  const distinct = [...new Set(paths)];
  return distinct.filter((path) => !distinct.some((other) => other !== path && isInside(other, path)));
}

/** The loader's own answer to which shared libraries the compiler needs, so that the sandbox shows no others. */
async function sharedLibraries({ programs, environment, supervisor }: Compiler): Promise<string[]> {
  const traced = { supervisor, environment: { ...environment, LD_TRACE_LOADED_OBJECTS: '1' } };
  const answers = await Promise.allSettled(programs.map((program) => consult(traced, [program, '--version'])));
  const listing = answers.map((answer) => (answer.status === 'fulfilled' ? answer.value.output : '')).join('\n');
  return [...new Set(listing.match(/\/.*(?= \(0x)/g))];
}

/** The ways to confine a compiler that are worth trying on this system, strongest first. */
export async function systemConfinements(compiler: Compiler): Promise<Confinement[]> {
  if (process.platform !== 'linux') return [];
  const [prlimit] = onPath('prlimit');
  const [bwrap] = onPath('bwrap');
  if (!prlimit) return [];
  const limited = { compiler, prlimit };
  if (!bwrap) return [limited];
  const shared = await sharedLibraries(compiler);
  const parts = [...compiler.programs, ...compiler.folders].filter((path) => existsSync(path));
  const own = parts.flatMap((path) => [path, realpathSync(path)]);
  const visible = outermost([...own, ...shared, ...compiler.coreIncludes]);
  const libraryPath = [...new Set(shared.map((path) => dirname(path)))].join(delimiter);
  return [{ ...limited, sandbox: { bwrap, visible, libraryPath } }, limited];
}
