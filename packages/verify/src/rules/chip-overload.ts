import { overdrivesLoad } from '../analysis/analysis';
import { amps, firmwareRule } from './rule';

/** Each pin is within its rating, and a group of them together is not. */
export const chipOverload = firmwareRule(function* (analysis) {
  const { board, chip } = analysis.survey;
  if (!board || !chip) return;
  const wired = analysis.wirings.filter(({ empty }) => !empty).map(({ pin }) => pin);
  const visits = analysis.visits.filter(
    ({ state }) =>
      !overdrivesLoad(analysis, state) &&
      wired.every(({ terminal, spec }) => Math.abs(state.amps(terminal)) <= (spec.maxAmps ?? Infinity)),
  );
  for (const { pins, gives = Infinity, takes = Infinity } of chip.groups) {
    const group = wired.filter(({ name }) => pins.includes(name));
    for (const direction of [1, -1]) {
      const limit = direction > 0 ? takes : gives;
      const overloads = visits
        .map(({ state, share }) => ({
          share,
          total: group.reduce((sum, { terminal }) => sum + Math.max(0, direction * state.amps(terminal)), 0),
        }))
        .filter(({ total }) => total > limit);
      if (overloads.reduce((sum, { share }) => sum + share, 0) < 0.1) continue;
      yield {
        kind: 'supply-overload',
        severity: 'warning',
        message: 'chip-overload',
        parts: [board],
        pins: [],
        values: { amps: amps(Math.max(...overloads.map(({ total }) => total))), limit: amps(limit) },
      };
    }
  }
});
