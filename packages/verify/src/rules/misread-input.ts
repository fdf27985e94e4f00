import { did } from '../firmware/observed';
import { firmwareRule, numberOf } from './rule';

/** A button, knob or sensor on a pin that the firmware reads in a way that loses what it has to say. */
export const misreadInput = firmwareRule(function* ({ survey, wirings }, observed) {
  for (const { pin, needs, devices, modulePins, murky } of wirings) {
    if (murky || needs.size !== 1 || !needs.has('reading') || !did(observed, pin, 'read')) continue;
    const fault = { parts: [...devices, pin.device], pins: [pin], values: { number: numberOf(pin) }, subject: pin };
    const alwaysDriven = observed.reads.every((read) => {
      const drive = read.conditions.drives?.[pin.name];
      return read.pin !== pin.name || drive === 'low' || drive === 'high';
    });
    if (alwaysDriven) yield { ...fault, kind: 'missing-pinmode', message: 'reads-output' };

    const measures =
      survey.at(pin.net).pins.some(({ spec }) => spec.role === 'wiper') ||
      modulePins.some(({ spec }) => spec.role === 'analog-out');
    // On a pin that cannot measure, a threshold is all that can be meant.
    if (measures && survey.chip?.analog.includes(pin.name) && !did(observed, pin, 'analog-read')) {
      yield { ...fault, kind: 'wrong-signal', severity: 'warning', message: 'reads-analog-as-digital' };
    }
  }
});
