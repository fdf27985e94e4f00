import { peak } from '../analysis/analysis';
import { circleOf } from '../analysis/consequences';
import type { Pin } from '../analysis/devices';
import { isDriven } from '../analysis/island';
import { gapAt } from '../analysis/gaps';
import type { Load } from '../analysis/loads';
import type { Survey } from '../analysis/survey';
import { freeOnNet, leadsInStrip, moveLead, type Side } from '../mend/places';
import { closeGap, feed } from '../mend/wires';
import { type Fault, type Rule, volts } from './rule';

function cutOff(survey: Survey, { device, plus, minus }: Load): Fault {
  const loose = [plus, minus].filter(({ net }) => !isDriven(survey.at(net)));
  const gaps = loose.flatMap((pin) => gapAt(survey, pin) ?? []);
  const rail = gaps.find((gap) => gap.rail)?.rail?.rail;
  const sideOf = (pin: Pin): Side => (pin === plus ? 'plus' : 'minus');
  const stranded = gaps.flatMap((gap) => gap.stranded);
  const message = loose.length > 0 ? 'power-pin-loose' : 'power-pins-level';
  return {
    kind: 'unpowered-part',
    message: rail ? 'unfed-rail' : message,
    parts: [device, ...stranded],
    pins: loose.length > 0 ? loose : [plus, minus],
    values: { rail: { terminal: rail ?? plus.terminal } },
    explains: [device, ...stranded].flatMap((part) => circleOf(survey, part)),
    *remedies() {
      const [only, ...others] = loose;
      if (only && others.length === 0) yield* closeGap(survey, [survey.at(only.net)], sideOf(only));
      else yield loose.flatMap((pin) => feed(survey, survey.at(pin.net), sideOf(pin)));
    },
  };
}

/** Moves the wire on a weaker supply pin to the strongest. */
function* strongerSupply(survey: Survey, { loop }: Load) {
  const [weak, strong] = [loop?.feed.end.level?.pin, survey.strongestSupply?.plus];
  const spot = strong && freeOnNet(survey, strong.net, weak);
  if (weak && spot) yield leadsInStrip(survey, weak).map((lead) => moveLead(lead, spot));
}

/** A module whose supply is missing or too weak. */
export const unpowered: Rule = function* ({ survey, loads }) {
  for (const load of loads.filter(({ link }) => !link)) {
    const { device, plus, minus, loop, trials } = load;
    if (!loop) yield cutOff(survey, load);
    if (trials.length === 0 || trials.some((state) => state.powered(device.id))) continue;
    const [, best] = peak(trials, (state) => state.across(plus.terminal, minus.terminal) ?? 0);
    yield {
      kind: 'unpowered-part',
      message: 'supply-too-low',
      parts: [device],
      pins: [plus, minus],
      values: { volts: volts(best), needed: volts(device.sheet.supply?.minVolts ?? 0) },
      explains: circleOf(survey, device),
      remedies: () => strongerSupply(survey, load),
    };
  }
};
