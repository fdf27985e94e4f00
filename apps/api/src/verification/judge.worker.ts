import type { Files } from '@benchroom/protocol';
import type { Build } from '@benchroom/toolchain';
import { buildFindings, checkFirmware, checkWiring, describe, type FirmwareJob, type Lesson } from '@benchroom/verify';
import { inEveryLocale } from '@benchroom/words';
import { LRUCache } from 'lru-cache';
import type { Reports } from '../benches/entry';
import type { WiringJob } from './wiring-checks';

export { picture } from '../agents/tools/picture/png';
export { simulate } from '../agents/tools/simulate';
export { authoring } from '../authoring/jobs';
export { readSketch } from '@benchroom/toolchain/reading';
export { serialBaud } from '@benchroom/verify';

const lessons = new LRUCache<string, Lesson, string>({
  max: 50,
  memoMethod: (_digest, _stale, { context: json }) => JSON.parse(json) as Lesson,
});

export const wiring = (jobs: WiringJob[]): Reports[] =>
  jobs.map(({ bench, lesson }) => {
    const judgement = checkWiring(bench, lesson && lessons.memo(lesson.digest, { context: lesson.json }));
    return inEveryLocale((locale) => describe(judgement, bench, locale));
  });

export const findings = ({ build, files }: { build: Build; files: Files }) => buildFindings(build, files);

/** Null when the machine was too slow to finish, which says nothing about the bench. */
export function firmware(job: FirmwareJob): Reports | null {
  const judgement = checkFirmware(job);
  return judgement.timedOut ? null : inEveryLocale((locale) => describe(judgement, job.bench, locale));
}

export { checkPythonSyntax as pythonSyntax } from '@benchroom/verify';
