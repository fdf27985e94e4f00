import type { Gap } from '@benchroom/avr';
import type { Files } from '@benchroom/protocol';
import type { Build } from '../build';
import { codeFinding, type Finding, type Message, worstFirst } from '../finding';
import type { ProblemId } from '../report/catalogue';
import { explainError } from './errors';
import { emptyLoops, explainWarning } from './warnings';

const MOST_WARNINGS = 10;

const FAULTS = new Map<string, ProblemId>([
  ['too-big', 'too-big'],
  ['too-much-data', 'too-much-data'],
  ['outside-file', 'outside-file'],
  ['needs-sandbox', 'needs-sandbox'],
  ['bad-file-name', 'bad-file-name'],
  ['no-sketch', 'no-sketch'],
  ['library-failed', 'library-failed'],
]);

const compileError = (message: Message, source: Finding['source']) =>
  codeFinding('compile-error', 'error', message, source);

function errorFindings(build: Build, files: Files): Finding[] {
  if (build.missingLibraries.length > 0) {
    return build.missingLibraries.map(({ header, file, line, library }) =>
      compileError(
        { id: 'missing-library', values: { header, library: library ?? header.replace(/\.\w+$/, '') } },
        { file, line, column: 0, text: `${header}: No such file or directory` },
      ),
    );
  }
  // Later errors mostly follow from the first, and would bury it.
  const error = build.diagnostics.find(({ severity }) => severity === 'error');
  if (error) {
    const { message, line, column } = explainError(error, files);
    return [compileError(message, { file: error.file, line, column, text: error.text })];
  }
  const { code = '', file, line = 0, detail = '' } = build.fault ?? {};
  const source = file === undefined ? undefined : { file, line, column: 0, text: code };
  return [compileError({ id: FAULTS.get(code) ?? 'too-hard', values: { detail } }, source)];
}

function warningFindings(build: Build, files: Files): Finding[] {
  const byLine = new Map<string, Finding>();
  for (const warning of [...build.diagnostics, ...emptyLoops(files)]) {
    const { file, line, column, text } = warning;
    const explained = explainWarning(warning, files);
    if (!explained || byLine.has(`${file}:${line}`)) continue;
    const message = { id: explained.id, values: {} };
    byLine.set(
      `${file}:${line}`,
      codeFinding('sketch-warning', explained.severity, message, { file, line, column, text }),
    );
  }
  return worstFirst([...byLine.values()]).slice(0, MOST_WARNINGS);
}

export function gapFinding(gap: Gap): Finding {
  // A message's cases cannot hold a hyphen.
  return codeFinding('runtime-error', 'info', { id: 'not-emulated', values: { gap: gap.replace('-', '_') } });
}

/** What the compiler alone shows: why the sketch does not build or, if it does, its likely slips. */
export function buildFindings(build: Build, files: Files): Finding[] {
  return build.ok ? warningFindings(build, files) : errorFindings(build, files);
}
