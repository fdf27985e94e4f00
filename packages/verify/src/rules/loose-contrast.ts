import type { Rule } from './rule';

/** A display that works on the bench, and would stay blank on the desk. */
export const looseContrast: Rule = function* ({ survey }) {
  for (const device of survey.components) {
    const pins = device.pins.filter((pin) => pin.spec.setsContrast && survey.reachesNothing(pin));
    if (pins.length > 0)
      yield { kind: 'wrong-signal', severity: 'info', message: 'loose-contrast', parts: [device], pins };
  }
};
