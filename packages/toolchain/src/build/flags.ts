import { type Job } from '../confine/job';
import { PRELUDE } from '../confine/source-guard';
import { type Library } from '../libraries/library';

export const MCU_FLAG = '-mmcu=atmega328p';

/** Arduino's own for the Uno, without link-time optimisation: the core's functions must keep their names. */
export const COMPILE_FLAGS = [
  ...[MCU_FLAG, '-Os', '-ffunction-sections', '-fdata-sections'],
  // One call compiles both languages, and each ignores the other's switches.
  ...['-std=gnu11', '-std=gnu++11', '-fpermissive', '-fno-exceptions', '-fno-threadsafe-statics'],
  ...['-Wno-error=narrowing', '-DF_CPU=16000000L', '-DARDUINO=10819', '-DARDUINO_AVR_UNO', '-DARDUINO_ARCH_AVR'],
  // Debian's core needs this, and its compiler defines it for C alone.
  '-DDECIMAL_DIG=__DECIMAL_DIG__',
  // The caret comes with a line of the file, which could be any file.
  ...['-fno-diagnostics-show-caret', '-fdiagnostics-color=never', '-fmessage-length=0'],
];

export const SKETCH_FLAGS = [
  ...['-Wall', '-Wextra', '-Wno-unused-parameter', '-Wno-unknown-pragmas', '-Wno-missing-field-initializers'],
  // Line tables, so that the linker can name the line of an undefined reference.
  ...['-gdwarf-2', '-g1', '-fmax-errors=50'],
];

/** Wins back some of the room that link-time optimisation would, at the cost of a few cycles in each call. */
export const COMPACT_FLAGS = ['-mcall-prologues', '-mrelax'];

/** The last resort, as in the Arduino IDE. The objects stay fat, since `ar` has no plugin with which to index others. */
export const MERGE_FLAGS = ['-flto', '-ffat-lto-objects'];

export function linkFlags(merged: boolean): string[] {
  return [
    '-Wl,--gc-sections',
    ...(merged ? ['-fuse-linker-plugin', '-flto-partition=none'] : ['-fno-lto', '-fno-use-linker-plugin']),
    '-lm',
  ];
}

const PRELUDE_FILE = '+prelude.h';

/** The start of a command that compiles in a job's folder with these libraries at hand. */
export async function compileCommand(job: Job, libraries: Library[]): Promise<string[]> {
  const { compiler, sandbox } = job.confinement;
  const folders = [...compiler.coreIncludes, ...libraries.map(({ sourceFolder }) => sourceFolder)];
  const command = [compiler.gcc, ...COMPILE_FLAGS, ...folders.map((folder) => `-I${folder}`)];
  if (sandbox) return command;
  await job.write(PRELUDE_FILE, PRELUDE);
  return [...command, '-include', PRELUDE_FILE];
}
