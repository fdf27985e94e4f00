import type { Command, Terminal } from '@benchroom/circuit';
import type { Junction, Survey } from '../analysis/survey';
import { looseEnds, newJumper, nudges, otherRail, stepAside } from './nudges';
import {
  columnHole,
  freeAmong,
  freeInStrip,
  freeOnNet,
  leadsInStrip,
  railBeside,
  type Side,
  signOfRail,
} from './places';

/** A new jumper from the first supply to a net. Power is taken from a pin or from its own rail, where one is free. */
export function feed(survey: Survey, junction: Junction, side: Side): Command[] {
  const source = survey.supplies[0]?.[side];
  if (!source) return [];
  const { rail } = junction;
  const near = rail ?? junction.pins[0]?.terminal;
  const usual = survey.nets
    .terminalsOn(source.net)
    .filter((at) => !columnHole(at) && (signOfRail(at) ?? side) === side);
  const from = freeAmong(survey, usual, near)[0] ?? freeOnNet(survey, source.net, near);
  const to = (rail && freeInStrip(survey, rail, from)) ?? freeOnNet(survey, junction.net, from);
  return newJumper(survey, from, to, side);
}

function* feedRail(survey: Survey, junction: Junction, rail: Terminal, side?: Side): Iterable<Command[]> {
  const sign = signOfRail(rail) ?? 'minus';
  // One lead on a rail of the wrong sign has slipped a row: the part's own, or the one that should feed it.
  const own = leadsInStrip(survey, rail);
  if (side !== sign && own.length === 1) yield* otherRail(survey, { leads: own });
  const beside = leadsInStrip(survey, railBeside(rail));
  if (beside.length === 1 && survey.nets.netOf(railBeside(rail)) === survey.supplies[0]?.[sign].net)
    yield* otherRail(survey, { leads: beside });
  yield feed(survey, junction, side ?? sign);
}

/** Ways to close a gap. `side` is the supply that the nets lack, if that is known. */
export function* closeGap(survey: Survey, junctions: readonly Junction[], side?: Side): Iterable<Command[]> {
  for (const junction of junctions) if (junction.rail) yield* feedRail(survey, junction, junction.rail, side);
  yield* looseEnds(survey, junctions);
  yield* nudges(survey, junctions);
  const [likeliest] = junctions;
  if (side && likeliest && !junctions.some(({ rail }) => rail)) yield feed(survey, likeliest, side);
}

/** Ways to split a net that should be two. A jumper's end is moved before a jumper is taken away. */
export function* splitNet(survey: Survey, junction: Junction): Iterable<Command[]> {
  const jumpers = junction.leads.filter(({ isJumper }) => isJumper);
  yield* otherRail(survey, { leads: jumpers });
  for (const part of new Set(jumpers.map((lead) => lead.part))) yield [{ do: 'remove_part', part }];
  yield* stepAside(survey, junction.leads);
}
