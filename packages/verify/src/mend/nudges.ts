import { type Command, nextPartId, type Terminal } from '@benchroom/circuit';
import type { Junction, Lead, Survey } from '../analysis/survey';
import { columnHole, freeInStrip, freeOnNet, isFlexible, moveLead, railBeside, signOfRail, stripOf } from './places';

const NEAR_COLUMNS = 2;
const MOST_NUDGES = 5;

interface Strip {
  board: string;
  column: number;
  half: string;
  hole: Terminal;
  junction: Junction;
  leads: Lead[];
}

function stripsInUse(survey: Survey): Strip[] {
  const strips = new Map<string, Strip>();
  for (const { id, type, leads } of survey.bench.parts) {
    for (const [pin, to] of Object.entries(leads)) {
      const hole = columnHole(to);
      if (!hole) continue;
      const key = `${hole.board}:${hole.column}${hole.half}`;
      const strip = strips.get(key) ?? { ...hole, hole: to, junction: survey.at(survey.nets.netOf(to)), leads: [] };
      strip.leads.push({ part: id, pin, to, isJumper: type === 'jumper' });
      strips.set(key, strip);
    }
  }
  return [...strips.values()];
}

/** Two jumpers in one edit need different tags. */
export function newJumper(survey: Survey, from?: Terminal, to?: Terminal, tag = 'fix'): Command[] {
  if (!from || !to) return [];
  const part = nextPartId(survey.bench, 'jumper', tag);
  return [{ do: 'place_part', part, type: 'jumper', leads: { 1: from, 2: to } }];
}

interface Nudge {
  cost: number;
  commands: () => Command[];
}

/** A lead that is alone in its strip is the likeliest to be astray, and the nearest strip the likeliest meant. */
function nudgesBetween(survey: Survey, here: Strip, there: Strip): Nudge[] {
  const columns = Math.abs(here.column - there.column);
  const acrossGap = here.half !== there.half;
  const lonely = there.leads.length === 1;
  if (columns > NEAR_COLUMNS && !lonely) return [];
  const distance = Math.min(columns, 2 * NEAR_COLUMNS) + columns / 100 + Number(acrossGap) + (lonely ? 0 : 2);

  const movesOf = (from: Strip, to: Strip) =>
    from.leads
      .filter((lead) => isFlexible(survey, lead))
      .map((lead) => ({
        cost: distance + (from.leads.length - 1) + (lead.isJumper ? 0 : 0.2) + (acrossGap && !lead.isJumper ? 1 : 0),
        commands: () => {
          const spot = freeInStrip(survey, to.hole, lead.to);
          return spot ? [moveLead(lead, spot)] : [];
        },
      }));
  const bridge = () =>
    newJumper(survey, freeInStrip(survey, here.hole, there.hole), freeInStrip(survey, there.hole, here.hole));
  return [...movesOf(here, there), ...movesOf(there, here), { cost: distance + 0.9, commands: bridge }];
}

const shareAPart = (a: Junction, b: Junction) =>
  a.pins.some(({ device }) => device.category === 'component' && b.pins.some((pin) => pin.device === device));

/** Moves that join these nets to a strip beside them, across the centre gap, or to one where a lead is left alone. */
export function* nudges(survey: Survey, junctions: readonly Junction[]): Iterable<Command[]> {
  const strips = stripsInUse(survey);
  const found = strips
    .filter(({ junction }) => junctions.includes(junction))
    .flatMap((here) =>
      strips
        .filter(({ board, junction }) => board === here.board && junction !== here.junction)
        .filter(
          ({ junction }) => (junction.pins.length > 0 || junction.stranger) && !shareAPart(junction, here.junction),
        )
        .flatMap((there) => nudgesBetween(survey, here, there)),
    );
  for (const { commands } of found.sort((a, b) => a.cost - b.cost).slice(0, MOST_NUDGES)) yield commands();
}

/** Plugs the free end of a jumper whose other end is on something into one of these nets. */
export function* looseEnds(survey: Survey, junctions: readonly Junction[]): Iterable<Command[]> {
  for (const { id, type, leads } of survey.bench.parts) {
    const [plugged, ...others] = Object.entries(leads);
    if (type !== 'jumper' || !plugged || others.length > 0) continue;
    const [pin, to] = plugged;
    const { net, pins } = survey.at(survey.nets.netOf(to));
    for (const junction of pins.length > 0 ? junctions : []) {
      const spot = junction.net === net ? undefined : freeOnNet(survey, junction.net, to);
      if (spot) yield [moveLead({ part: id, pin: pin === '1' ? '2' : '1' }, spot)];
    }
  }
}

/** Moves one lead from a rail to the rail beside it. */
export function* otherRail(survey: Survey, { leads }: Pick<Junction, 'leads'>): Iterable<Command[]> {
  for (const lead of leads.filter((candidate) => isFlexible(survey, candidate))) {
    const spot = signOfRail(lead.to) && freeInStrip(survey, railBeside(lead.to), lead.to);
    if (spot) yield [moveLead(lead, spot)];
  }
}

/** Moves a leg or a jumper's end out of a strip, to the one on either side. */
export function* stepAside(survey: Survey, leads: readonly Lead[]): Iterable<Command[]> {
  for (const lead of leads.filter((candidate) => isFlexible(survey, candidate))) {
    const hole = columnHole(lead.to);
    if (!hole) continue;
    for (const step of [1, -1]) {
      const beside = `${hole.board}:${hole.column + step}${hole.half}.${hole.row}`;
      const spot = stripOf(survey, beside).length > 1 ? freeInStrip(survey, beside, lead.to) : undefined;
      if (spot) yield [moveLead(lead, spot)];
    }
  }
}
