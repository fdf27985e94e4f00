// A build's work on text, whose cost a sketch's author chooses. All of it takes and gives plain data, so that a server
// can have it done on another thread.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { guardAssembly } from '../confine/assembly-guard';
import { guardSource } from '../confine/source-guard';
import { staysBelow } from '../folders';
import { type SourceFile } from '../sketch/files';
import { joinTabs, textToPreprocess } from '../sketch/join-tabs';
import { certainIncludes } from '../sketch/tokens';
import { readDiagnostics } from './diagnostics';
import { type Fault, SketchFault } from './result';

/** What a sketch may include. */
export interface Surroundings {
  sandboxed: boolean;
  names: string[];
  folders: string[];
}

export function hasHeader({ names, folders }: Surroundings, header: string): boolean {
  if (names.some((name) => header === name || header === `./${name}`)) return true;
  return staysBelow(header) && folders.some((folder) => existsSync(join(folder, header)));
}

const guardIn = (around: Surroundings) => (text: string) =>
  guardSource(text, around.sandboxed, (header) => hasHeader(around, header));

const STEPS = {
  includes: (files: SourceFile[]) =>
    files.flatMap(({ name, text }) => certainIncludes(text).map((include) => ({ ...include, file: name }))),
  guarded: (text: string, around: Surroundings) => guardIn(around)(text),
  toPreprocess: (tabs: SourceFile[], around: Surroundings) => textToPreprocess(tabs, guardIn(around)),
  joined: (tabs: SourceFile[], around: Surroundings, output?: string) => joinTabs(tabs, guardIn(around), output),
  assembly: guardAssembly,
  diagnostics: readDiagnostics,
};
export type Steps = typeof STEPS;

export interface Reading {
  step: keyof Steps;
  input: unknown[];
}
/** An error loses its class between threads, so a sketch's fault travels as data. */
export type Read = { result: unknown } | { fault: Fault };
/** Has `readSketch` run somewhere. */
export type Reader = (reading: Reading) => Read | Promise<Read>;

export function readSketch({ step, input }: Reading): Read {
  try {
    return { result: (STEPS[step] as (...input: unknown[]) => unknown)(...input) };
  } catch (error) {
    if (error instanceof SketchFault) return { fault: error.fault };
    throw error;
  }
}

export const stepsBy =
  (reader: Reader = readSketch) =>
  async <Step extends keyof Steps>(step: Step, ...input: Parameters<Steps[Step]>) => {
    const read = await reader({ step, input });
    if ('fault' in read) throw new SketchFault(read.fault);
    return read.result as ReturnType<Steps[Step]>;
  };
export type TakeStep = ReturnType<typeof stepsBy>;
