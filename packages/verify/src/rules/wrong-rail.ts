import { findPart, type Terminal } from '@benchroom/circuit';
import { circleOf } from '../analysis/consequences';
import type { Pin } from '../analysis/devices';
import type { Lead, Survey } from '../analysis/survey';
import { otherRail } from '../mend/nudges';
import { railBeside, type Side, signOfRail, stripOf } from '../mend/places';
import type { Rule } from './rule';

/** The pin's own leg in a rail, or the far end of its own jumper. */
function leadOnRail(survey: Survey, pin: Pin): Lead | undefined {
  const places = [pin.terminal, ...survey.holesOf(pin).flatMap((hole) => stripOf(survey, hole))];
  const startsHere = ({ part, to }: Lead) =>
    Object.values(findPart(survey.bench, part)?.leads ?? {}).some((end) => end !== to && places.includes(end));
  return survey
    .at(pin.net)
    .leads.find(
      (lead) => signOfRail(lead.to) && (lead.isJumper ? startsHere(lead) : `${lead.part}:${lead.pin}` === pin.terminal),
    );
}

function sideAt(survey: Survey, terminal: Terminal): Side | undefined {
  const { level } = survey.at(survey.nets.netOf(terminal));
  return level && (level.volts > 0 ? 'plus' : 'minus');
}

/** Both rails are fed as they are marked, and a module has both of its power pins on one of them. */
export const wrongRail: Rule = function* ({ survey, loads }) {
  for (const { device, link, plus, minus } of loads) {
    const side = sideAt(survey, plus.terminal);
    if (link || plus.net !== minus.net || !side) continue;
    const pin = side === 'plus' ? minus : plus;
    const lead = leadOnRail(survey, pin);
    if (!lead || signOfRail(lead.to) !== side) continue;
    const beside = railBeside(lead.to);
    if (sideAt(survey, beside) !== signOfRail(beside)) continue;
    yield {
      kind: 'unpowered-part',
      message: 'wrong-rail',
      parts: [device],
      pins: [pin],
      values: { rail: { terminal: lead.to }, beside: { terminal: beside } },
      explains: circleOf(survey, device),
      remedies: () => otherRail(survey, { leads: [lead] }),
    };
  }
};
