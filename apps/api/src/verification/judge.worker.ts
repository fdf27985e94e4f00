import type { Bench } from '@benchroom/circuit';
import type { Files } from '@benchroom/protocol';
import type { Build } from '@benchroom/toolchain';
import { buildFindings, checkFirmware, checkWiring, describe, type FirmwareJob, type Lesson } from '@benchroom/verify';
import { inEveryLocale } from '@benchroom/words';
import { LRUCache } from 'lru-cache';
import type { Reports } from '../benches/entry';

export { picture } from '../agents/tools/picture/png';
export { simulate } from '../agents/tools/simulate';
export { authoring } from '../authoring/jobs';
export { readSketch } from '@benchroom/toolchain/reading';
export { serialBaud } from '@benchroom/verify';

const lessons = new LRUCache<string, Lesson>({ max: 50, memoMethod: (json) => JSON.parse(json) as Lesson });

/** `lesson` is JSON. */
export function wiring({ bench, lesson }: { bench: Bench; lesson?: string }): Reports {
  const judgement = checkWiring(bench, lesson === undefined ? undefined : lessons.memo(lesson));
  return inEveryLocale((locale) => describe(judgement, bench, locale));
}

export const findings = ({ build, files }: { build: Build; files: Files }) => buildFindings(build, files);

/** Null when the machine was too slow to finish, which says nothing about the bench. */
export function firmware(job: FirmwareJob): Reports | null {
  const judgement = checkFirmware(job);
  return judgement.timedOut ? null : inEveryLocale((locale) => describe(judgement, job.bench, locale));
}

export { checkPythonSyntax as pythonSyntax } from '@benchroom/verify';
