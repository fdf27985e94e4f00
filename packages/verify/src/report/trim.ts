import type { HintLevel, Report, ShownFinding } from '@benchroom/protocol';

/**
 * Leaves out what a hint level does not allow. Each level lists what it keeps, so a new field is hidden until it is
 * added here. Level 2 keeps only the first pin and hole, which are where the trouble is: a second is often where the
 * wire belongs.
 */
export function trimFinding(finding: ShownFinding, level: HintLevel): ShownFinding {
  if (level === 3) return finding;
  const { key, kind, severity, parts, source, where, pins, holes, title, why, damaging } = finding;
  const place = { key, severity, parts, where, ...(source && { source }), ...(damaging && { damaging }) };
  return level === 2
    ? { kind, pins: pins.slice(0, 1), holes: holes.slice(0, 1), title, why, ...place }
    : { pins: [], holes: [], ...place };
}

export function trimReport<Shown extends Pick<Report, 'findings'>>(report: Shown, level: HintLevel): Shown {
  return { ...report, findings: report.findings.map((finding) => trimFinding(finding, level)) };
}
