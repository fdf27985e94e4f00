import type { Bench } from '@benchroom/circuit';
import { boundRoles, type Draft } from '@benchroom/protocol/lesson-format';
import { type Binding, type Casting, castingsOf, standsFor } from './casting';
import { isMet, needsAssessor, type Standing } from './needs';
import { Network } from './network';

/** A bench seen through a lesson: who plays which role, and which needs hold. */
export interface Survey {
  network: Network;
  binding: Binding;
  standings: Standing[];
}

/** A wrong colour outweighs one missing wire. The last two only break ties. */
const SCORES = { connected: 100, misfit: -150, bound: 200, elsewhere: -2, swapped: -1 };

export const isConnected = (survey: Survey) => survey.standings.every((standing) => standing.connected);

/** Binds roles by what the parts are connected to, never by ids or holes: it tries each part in each role until no change helps. */
export function surveyBench(lesson: Draft, bench: Bench): Survey {
  const network = new Network(bench);
  const roles = boundRoles(lesson);
  const options = lesson.kit
    .filter(({ role }) => roles.has(role))
    .map(({ role, type }) => ({
      role,
      castings: bench.parts.filter((part) => standsFor(part, type)).flatMap((part) => castingsOf(part, network)),
    }));
  const assessNeeds = needsAssessor(lesson, network);
  const surveyOf = (binding: Binding) => {
    const standings = assessNeeds(binding);
    return { network, binding, standings, score: scoreOf(binding, standings) };
  };

  let best = surveyOf(firstComers(options));
  for (let improved = true; improved && !best.standings.every(isMet);) {
    improved = false;
    for (const { role, castings } of options) {
      for (const casting of castings) {
        if (best.binding.get(role) === casting) continue;
        const tried = surveyOf(recast(best.binding, role, casting));
        if (tried.score <= best.score) continue;
        best = tried;
        improved = true;
      }
    }
  }
  return best;
}

function firstComers(options: { role: string; castings: Casting[] }[]): Binding {
  const binding = new Map<string, Casting>();
  for (const { role, castings } of options) {
    const taken = [...binding.values()].map(({ part }) => part);
    const free = castings.find(({ part }) => !taken.includes(part));
    if (free) binding.set(role, free);
  }
  return binding;
}

/** A part plays one role, so the role that had it gets the other's part in exchange. */
function recast(binding: Binding, role: string, casting: Casting): Binding {
  const next = new Map(binding);
  const released = binding.get(role);
  for (const [other, { part }] of binding) {
    if (part !== casting.part) continue;
    if (released) next.set(other, released);
    else next.delete(other);
  }
  return next.set(role, casting);
}

function scoreOf(binding: Binding, standings: Standing[]): number {
  let score = 0;
  for (const { swapped } of binding.values()) score += SCORES.bound + (swapped ? SCORES.swapped : 0);
  for (const { need, connected, misfit, elsewhere } of standings) {
    if (connected) score += SCORES.connected;
    if (misfit && need.need === 'part') score += SCORES.misfit;
    if (elsewhere) score += SCORES.elsewhere;
  }
  return score;
}
