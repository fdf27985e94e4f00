import { buildBench } from '@benchroom/circuit';
import type { FindingKind } from '@benchroom/protocol';
import type { Lesson } from '@benchroom/protocol/lesson-format';
import type { Finding } from '../../finding';
import { misfitFinding, missingFinding } from './findings';
import { completesWiring, findLinkMend, findSlip, hasRightLink, surveyAfter } from './mend';
import { isConnected, type Survey, surveyBench } from './survey';

/** What any half-built circuit shows. */
const LOOSE_ENDS: readonly FindingKind[] = ['open-circuit', 'unpowered-part', 'no-common-ground'];
/** What a finished sketch says about a half-built circuit. */
const TOO_EARLY: readonly FindingKind[] = ['floating-input', 'wrong-pin', 'wrong-signal'];
const CURRENTS: readonly FindingKind[] = ['overcurrent', 'undercurrent'];

const isError = (finding: Finding) => finding.severity === 'error';
const sharePart = (a: Finding, b: Finding) => a.parts.some((part) => b.parts.includes(part));

/** Keeps the general findings that matter at this point of the lesson, and adds the lesson's own. */
export function reviewWiring(lesson: Lesson, survey: Survey, general: Finding[], test: boolean): Finding[] {
  const kept = general
    .filter((finding) => matters(finding, survey, test))
    .map(
      (finding) => slipBehind(lesson, survey, finding) ?? withinLesson(lesson, survey, raisedIfCast(survey, finding)),
    );

  // A fault that is already named may well be why a connection is missing.
  const explained = kept.some((finding) => isError(finding) && finding.parts.length > 0);
  const missing = isConnected(survey) || explained ? undefined : whatIsMissing(lesson, survey, general, test);

  const misfits = misfitsOf(lesson, survey).filter(
    (own) => !kept.some((other) => isError(other) && isCurrentOf(other, own)),
  );
  const rest = kept.filter((other) => !misfits.some((own) => isCurrentOf(other, own)));
  const own = [...(missing ? [missing] : []), ...misfits];
  return [...rest, ...own.filter((finding) => test || !isPlanted(lesson, finding))];
}

const identityOf = ({ kind, parts, pins }: Finding) => `${kind} ${parts[0]} ${pins[0]}`;
const plantedFaults = new WeakMap<Lesson, string[]>();

/** A fault that the lesson starts with is the student's to hunt, so it is told only when they ask for a test. */
function isPlanted(lesson: Lesson, finding: Finding): boolean {
  let planted = plantedFaults.get(lesson);
  if (!planted) {
    const start = surveyBench(lesson, buildBench(lesson.start));
    const missing = isConnected(start) ? undefined : whatIsMissing(lesson, start, [], false);
    planted = [...(missing ? [missing] : []), ...misfitsOf(lesson, start)].map(identityOf);
    plantedFaults.set(lesson, planted);
  }
  return planted.includes(identityOf(finding));
}

const isCurrentOf = (finding: Finding, misfit: Finding) =>
  CURRENTS.includes(finding.kind) && sharePart(finding, misfit);

function matters({ kind, parts }: Finding, survey: Survey, test: boolean): boolean {
  if (!isConnected(survey)) return !LOOSE_ENDS.includes(kind) && !TOO_EARLY.includes(kind);
  if (test || !LOOSE_ENDS.includes(kind)) return true;
  // Extra parts, as for a stretch task, are wiring under way too.
  return isCast(survey, parts[0]);
}

const isCast = ({ binding }: Survey, id?: string) => [...binding.values()].some(({ part }) => part.id === id);

/** Both legs in one strip are only a note on a spare, but hold up the step that needs the part. */
function raisedIfCast(survey: Survey, finding: Finding): Finding {
  return finding.kind === 'bypassed-part' && isCast(survey, finding.parts[0])
    ? { ...finding, severity: 'error' }
    : finding;
}

/** A light whose ground wire is in the + rail looks turned round. The lesson knows where that wire belongs. */
function slipBehind(lesson: Lesson, survey: Survey, finding: Finding): Finding | undefined {
  // One stray lead leaves the other leg right, so a part that is truly turned round is spared the search.
  const slip = finding.kind === 'reversed-part' && hasRightLink(survey, finding.parts[0]) && findSlip(lesson, survey);
  const own = slip && missingFinding(lesson, survey, slip.standing, slip.mend);
  return own && own.parts[0] === finding.parts[0] ? own : undefined;
}

/** A general mend may move a wire off a pin that the lesson fixes. It is not offered then. */
function withinLesson(lesson: Lesson, survey: Survey, finding: Finding): Finding {
  const { mend, ...unmended } = finding;
  return !mend || surveyAfter(lesson, survey, mend) ? finding : unmended;
}

/** A slip in an otherwise complete build is told at once. Anything else is progress until the student asks for a test. */
function whatIsMissing(lesson: Lesson, survey: Survey, general: Finding[], test: boolean): Finding | undefined {
  const loose = general.find(
    ({ kind, mend }) => LOOSE_ENDS.includes(kind) && mend && completesWiring(lesson, survey, mend),
  );
  if (loose) return { ...loose, severity: 'error' };

  const slip = findSlip(lesson, survey);
  if (slip) return missingFinding(lesson, survey, slip.standing, slip.mend);

  const next = survey.standings.find(({ connected }) => !connected);
  return test && next ? missingFinding(lesson, survey, next, findLinkMend(lesson, survey, next)) : undefined;
}

/** Wrong values, in steps that are otherwise done: until then the part may be meant for another role. */
function misfitsOf(lesson: Lesson, survey: Survey): Finding[] {
  const unfinished = new Set(survey.standings.filter(({ connected }) => !connected).map(({ step }) => step));
  const byPart = new Map<string, Finding>();
  for (const standing of survey.standings) {
    const { misfit, step } = standing;
    if (misfit && !unfinished.has(step)) byPart.set(misfit.part.id, misfitFinding(lesson, survey, standing, misfit));
  }
  return [...byPart.values()];
}
