import type { Assignment, Work } from '@benchroom/protocol';

/** One student's marks added up, out of the assignments that have one. Undefined while none has. */
export function totalOf(work: readonly Work[], assignments: readonly Assignment[]) {
  const marks = assignments.flatMap(({ outOf }, index) => {
    const one = work[index];
    return one && one.draft.score !== null && one.state !== 'excused' ? { score: one.draft.score, outOf } : [];
  });
  if (marks.length === 0) return undefined;
  return marks.reduce((sum, { score, outOf }) => ({ score: sum.score + score, outOf: sum.outOf + outOf }));
}
