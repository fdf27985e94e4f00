import { circleOf } from '../analysis/consequences';
import type { Pin } from '../analysis/devices';
import { gapAt } from '../analysis/gaps';
import { isDriven } from '../analysis/island';
import type { Survey } from '../analysis/survey';
import { nudges, otherRail } from '../mend/nudges';
import type { Side } from '../mend/places';
import { closeGap } from '../mend/wires';
import type { Fault } from './rule';

/** The fault of a part through which no current can go from one pin to the other. */
export function gapFault(survey: Survey, ends: [Pin, Pin], sideOf: (pin: Pin) => Side | undefined): Fault {
  const [{ device }] = ends;
  const gaps = ends.flatMap((pin) => gapAt(survey, pin) ?? []);
  const gap = gaps.find(({ rail }) => rail) ?? gaps.find(({ pin }) => survey.reachesNothing(pin)) ?? gaps.at(-1);
  const explains = circleOf(survey, device);
  if (!gap) {
    const junctions = ends.map(({ net }) => survey.at(net));
    return {
      kind: 'open-circuit',
      message: 'no-difference',
      parts: [device],
      pins: ends,
      explains,
      *remedies() {
        for (const junction of junctions) {
          yield* otherRail(survey, { leads: junction.leads.filter(({ part }) => part === device.id) });
        }
        yield* nudges(
          survey,
          junctions.filter((junction) => !isDriven(junction)),
        );
      },
    };
  }
  const { pin, rail, junctions, stranded } = gap;
  const message = survey.reachesNothing(pin) ? 'dead-end' : 'no-way-round';
  return {
    kind: 'open-circuit',
    message: rail ? 'unfed-rail' : message,
    parts: [device, ...stranded],
    pins: [pin],
    values: { rail: { terminal: rail?.rail ?? pin.terminal } },
    explains,
    remedies: () => closeGap(survey, junctions, sideOf(pin)),
  };
}
