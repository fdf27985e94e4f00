import { buildFindings, describeFindings, runFirmware } from '@benchroom/verify';
import type { Locale } from '@benchroom/words';
import { words } from '../language';
import { EXIT, type ProjectsOptions } from './command';
import { findingAsJson, placeOf } from './findings';
import { print, printAside, printJson } from './output';
import { explain, prepareProjects, type Ready } from './prepare';

export interface RunOptions extends ProjectsOptions {
  ms: number;
}

type Outcome = { exitCode: number } & ({ error: string } | { serial: string; notes: string[] });

/** Runs each project's sketch, prints what it sent over serial, and gives the exit code. */
export async function runProjects(paths: string[], { json, lang, ms }: RunOptions): Promise<number> {
  let worst: number = EXIT.sound;
  for await (const prepared of prepareProjects(paths, lang)) {
    const { exitCode, ...answer }: Outcome =
      'error' in prepared ? { exitCode: EXIT.notJudged, error: prepared.error } : simulate(prepared, ms, lang);
    worst = Math.max(worst, exitCode);
    if (json) {
      printJson({ project: prepared.path, ...answer });
      continue;
    }

    // Only the serial text goes to standard output, so that it can be piped.
    printAside(`==> ${prepared.path}`);
    for (const line of 'error' in answer ? [answer.error] : answer.notes) printAside(line);
    if ('serial' in answer && answer.serial !== '') {
      for (const line of answer.serial.replace(/\r?\n$/, '').split(/\r?\n/)) print(line);
    }
  }
  return worst;
}

function simulate({ bench, files, build, notRun, told, unsupported }: Ready, ms: number, locale: Locale): Outcome {
  if (notRun) return { exitCode: EXIT.notJudged, error: words(locale, `project.${notRun}`) };
  try {
    if (build && !build.ok) {
      const findings = describeFindings(buildFindings(build, files), bench, locale);
      const errors = findings
        .filter((finding) => finding.severity === 'error')
        .map((finding) => findingAsJson(finding, bench));
      const lines = errors.map(({ source, message }) => (source ? `${placeOf(source)}: ${message}` : message));
      return { exitCode: EXIT.faulty, error: lines.join(' ') };
    }
    const idle =
      unsupported.length > 0 ? [words(locale, 'project.unsupported', { types: unsupported.join(', ') })] : [];
    const { serial, notes } = runFirmware({ bench, files, build, ms });
    const lacking = describeFindings(notes, bench, locale).flatMap(({ why }) => why ?? []);
    return { exitCode: EXIT.sound, serial, notes: [...told, ...idle, ...lacking] };
  } catch (error) {
    return { exitCode: EXIT.notJudged, error: explain(error, locale) };
  }
}
