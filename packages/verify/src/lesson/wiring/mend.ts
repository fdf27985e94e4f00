import type { Command } from '@benchroom/circuit';
import type { Lesson } from '@benchroom/protocol/lesson-format';
import { edited } from '../../mend/edited';
import { endsOf } from './casting';
import { type Gap, jumperMoves, newJumpers, slipMoves } from './moves';
import type { Standing } from './needs';
import { isSlip } from './slip';
import { isConnected, type Survey, surveyBench } from './survey';

/** Each try surveys a copy of the bench. */
const MOST_TRIES = 12;
const MOST_LINKS = 3;

/** The survey of the bench after an edit, unless the edit is refused or undoes some of the lesson's work. */
export function surveyAfter(lesson: Lesson, before: Survey, edit: Command[]): Survey | undefined {
  const bench = edited(before.network.bench, edit);
  if (!bench) return undefined;
  const after = surveyBench(lesson, bench);
  const keepsWork = before.standings.every(({ connected }, index) => !connected || after.standings[index]?.connected);
  return keepsWork ? after : undefined;
}

/** Does the edit only put right a slip of the hand, and so complete the wiring? */
export function completesWiring(lesson: Lesson, before: Survey, edit: Command[]): boolean {
  const after = surveyAfter(lesson, before, edit);
  return (
    after !== undefined &&
    isConnected(after) &&
    isSafe(before, after) &&
    isSlip(before.network.bench, after.network.bench)
  );
}

/** The one small move that the wiring is away from being complete, if there is one. */
export function findSlip(lesson: Lesson, survey: Survey): { standing: Standing; mend: Command[] } | undefined {
  const open = survey.standings.filter(({ connected }) => !connected);
  if (open.some(({ need }) => need.need === 'part')) return undefined;

  // One stray lead can spoil a neighbouring link too, so each open link may be the one that it belongs to.
  const links = open.filter(({ need }) => need.need === 'link').slice(0, MOST_LINKS);
  const slips = links.flatMap((standing) => {
    const gap = gapOf(survey, standing);
    return gap
      ? slipMoves(gap)
          .slice(0, MOST_TRIES)
          .map((move) => ({ standing, mend: [move] }))
      : [];
  });
  return slips.find(({ mend }) => completesWiring(lesson, survey, mend));
}

export function hasRightLink(survey: Survey, id?: string): boolean {
  return survey.standings.some((standing) => {
    const gap = standing.connected && gapOf(survey, standing);
    return gap && [gap.from, ...gap.targets].some((end) => survey.network.partOf(end)?.id === id);
  });
}

/** One move that makes a missing link. */
export function findLinkMend(lesson: Lesson, survey: Survey, standing: Standing): Command[] | undefined {
  const gap = gapOf(survey, standing);
  if (!gap) return undefined;

  const index = survey.standings.indexOf(standing);
  const moves = [slipMoves(gap), jumperMoves(gap), newJumpers(gap)].flatMap((kind) => kind.slice(0, MOST_TRIES));
  const move = moves.find((candidate) => {
    const after = surveyAfter(lesson, survey, [candidate]);
    return after?.standings[index]?.connected && isSafe(survey, after);
  });
  return move && [move];
}

/** A mend never joins two pins of the board. */
function isSafe(before: Survey, after: Survey): boolean {
  return after.network.boardNets.size >= before.network.boardNets.size;
}

function gapOf({ network, binding }: Survey, { need }: Standing): Gap | undefined {
  const ends = need.need === 'link' ? endsOf(need, binding) : undefined;
  return ends && { network, ...ends };
}
