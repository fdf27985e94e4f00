import { type HintLevel, isStaff, type ShownFinding, type Verdict } from '@benchroom/protocol';
import { describeFindings, type Finding, trimFinding, trimReport } from '@benchroom/verify';
import type { AtBench, InClass } from '../access/access.service';
import type { Reports } from '../benches/entry';
import { isPreview } from '../lessons/class-lessons';

export interface Judged {
  revision: number;
  tier: Verdict['tier'];
  reports: Reports;
}

/** The class's cap binds everyone but its staff, and them too while they preview a lesson as a student. */
export const hintLevelOf = (reader: InClass & Partial<Pick<AtBench, 'bench'>>): HintLevel =>
  isStaff(reader.member.kind) && !isPreview(reader.bench?.header.lessonId) ? 3 : reader.class.settings.hintLevel;

/** Findings that are part of no verdict, such as a build's, in the reader's words and at their hint level. */
export const shownFindings = (
  reader: AtBench,
  findings: Finding[],
  bench = reader.bench.record.bench,
): ShownFinding[] =>
  describeFindings(findings, bench, reader.locale).map((finding) => trimFinding(finding, hintLevelOf(reader)));

/** The one way in which a verdict leaves the server. */
export function shownVerdict(reader: InClass, { revision, tier, reports }: Judged): Verdict {
  // In Node 20, keys added after a leading spread give each object a hidden class of its own, in the old heap.
  return { revision, tier, ...trimReport(reports[reader.locale] ?? reports.en, hintLevelOf(reader)) };
}
