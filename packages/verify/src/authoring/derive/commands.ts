import {
  type Bench,
  categoryOf,
  type Command,
  findPart,
  netsOf,
  type Part,
  samePart,
  splitTerminal,
} from '@benchroom/circuit';
import { isBase } from '@benchroom/circuit/scene';
import type { Step } from '@benchroom/protocol/lesson-format';
import { type Network, terminalsOf } from '../../lesson/wiring/network';
import { type Cast, inOrder } from './kit';
import { subjectOf } from './needs';

/** Boards and breadboards alone. A board that is seated in a breadboard stays so. */
export function boardsOf(bench: Bench): Bench {
  const boards = bench.parts.filter(isBase);
  const isOnBoard = ([, to]: [string, string]) => boards.some(({ id }) => id === splitTerminal(to)[0]);
  return {
    parts: boards.map((part) => ({ ...part, leads: Object.fromEntries(Object.entries(part.leads).filter(isOnBoard)) })),
  };
}

export function placing({ id, type, x, y, rotate, attrs, leads }: Part): Command {
  return { do: 'place_part', part: id, type, x, y, rotate, attrs, leads };
}

/** The parts of the starting bench that the finished one has otherwise, and all that is plugged into them. */
function outgoing(start: Bench, finished: Bench): Set<string> {
  const ids = new Set(
    start.parts.filter((part) => !samePart(part, findPart(finished, part.id) ?? null)).map(({ id }) => id),
  );
  for (const id of ids) {
    const plugged = start.parts.filter(({ leads }) => Object.values(leads).some((to) => splitTerminal(to)[0] === id));
    for (const part of plugged) ids.add(part.id);
  }
  return ids;
}

/** Gives each wiring step the commands that build its share of the bench. */
export function withBuilds(steps: Step[], start: Bench, cast: Cast, network: Network): Step[] {
  const { bench } = network;
  const strips = netsOf({ parts: bench.parts.filter((part) => categoryOf(part) !== 'jumper') });
  const shares = steps
    .filter((step) => step.kind === 'wire')
    .map((step) => {
      const own = step.needs.flatMap((need) => cast.roles.get(subjectOf(need)) ?? []);
      const parts = [...own, ...own.flatMap(terminalsOf).flatMap((leg) => [...network.reach(leg).resistors])];
      const legs = parts.flatMap(terminalsOf);
      const [touched, reached] = [legs.map((leg) => strips.netOf(leg)), legs.map((leg) => network.netOf(leg))];
      return { step, parts, touched, reached, build: [] as Command[] };
    });

  const replaced = outgoing(start, bench);
  for (const part of replaced) shares[0]?.build.push({ do: 'remove_part', part });
  const wiresLast = inOrder(bench).sort(
    (a, b) => Number(categoryOf(a) === 'jumper') - Number(categoryOf(b) === 'jumper'),
  );
  for (const part of wiresLast.filter(({ id }) => replaced.has(id) || !findPart(start, id))) {
    const plugs = Object.values(part.leads);
    const share =
      shares.find(({ parts }) => parts.includes(part)) ??
      shares.find(({ touched }) => plugs.some((plug) => touched.includes(strips.netOf(plug)))) ??
      shares.find(({ reached }) => plugs.some((plug) => reached.includes(network.netOf(plug)))) ??
      shares.at(isBase(part) ? 0 : -1);
    share?.build.push(placing(part));
  }
  return steps.map((step) => {
    const share = shares.find((each) => each.step === step);
    return share ? { ...share.step, build: share.build } : step;
  });
}
