import { circleOf } from '../analysis/consequences';
import { isFixedResistor, isLoad, type Link, type Pin } from '../analysis/devices';
import { isDriven } from '../analysis/island';
import { formLoop, type Reach, reachesFrom } from '../analysis/routes';
import type { Survey } from '../analysis/survey';
import type { Side } from '../mend/places';
import { gapFault } from './gap-fault';
import { withMissingWire } from './missing-wire';
import type { Fault, Rule } from './rule';

/** A passive part may also lead to a module's input. */
function endsFrom(survey: Survey, pin: Pin): Reach[] {
  const hasModule = ({ end }: Reach) => end.pins.some(({ device }) => device.sheet.supply);
  return reachesFrom(survey, pin, 'any').filter((reach) => isDriven(reach.end) || hasModule(reach));
}

/** One outer leg of a potentiometer or a two-way switch may be left out. */
function inUse(survey: Survey, { device, from, to }: Link): boolean {
  const { middle } = device;
  return !middle || !survey.isBare(from === middle ? to : from);
}

function conducts(survey: Survey, { from, to }: Link): boolean {
  const far = endsFrom(survey, to);
  return endsFrom(survey, from).some((a) => far.some((b) => formLoop(a, b)));
}

/** A wiper's load may return to the same supply as one end, so long as the other end feeds it. */
function isFedByOtherHalf(survey: Survey, link: Link): boolean {
  const isLive = (pin: Pin) => endsFrom(survey, pin).some(({ passesUnfed }) => !passesUnfed);
  return isLive(link.from) && isLive(link.to) && link.device.links.some((half) => conducts(survey, half));
}

function faultOf(survey: Survey, link: Link): Fault {
  const live = [...endsFrom(survey, link.from), ...endsFrom(survey, link.to)];
  const onlySupplies = live.every(({ end }) => end.level);
  const wanted: Side = live.some(({ end }) => end.level?.volts === 0) ? 'plus' : 'minus';
  const sideOf = (pin: Pin) => (onlySupplies || survey.at(pin.net).rail ? undefined : wanted);
  // A resistor that hangs off a rail does no harm. If it was meant for something, that shows its own fault.
  const severity = isFixedResistor(link) && onlySupplies ? 'info' : 'error';
  return { ...gapFault(survey, [link.from, link.to], sideOf), severity };
}

/** A resistor, button, knob or bare sensor that leads nowhere on one side. */
export const openPassive: Rule = function* (analysis) {
  const { survey, loads } = analysis;
  const carrying = new Set(loads.flatMap(({ loop }) => loop?.links ?? []));
  // Buttons and knobs go first, since a resistor beside one is cut off only because it is.
  const devices = survey.components.toSorted((a, b) => Number(b.isVariable) - Number(a.isVariable));
  for (const { links, sheet, isVariable } of devices) {
    const used = links.filter((link) => inUse(survey, link));
    for (const link of used.length > 0 ? used : links) {
      if (isLoad(link) || sheet.supply || carrying.has(link) || link.from.net === link.to.net) continue;
      if (conducts(survey, link) || isFedByOtherHalf(survey, link)) continue;
      const fault = faultOf(survey, link);
      const unheard = isVariable && !circleOf(survey, link.device).some((member) => 'terminal' in member);
      yield unheard ? withMissingWire(analysis, fault, fault.pins[0]?.net) : fault;
    }
  }
};
