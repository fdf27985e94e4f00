import type { Move } from '../people/work-moves';
import type { Mark } from '../storage/generated/client';

const isWritten = (mark: Mark) => mark.score !== null || mark.comment !== '' || mark.returnedAt !== null;

/**
 * Of two marks, the one for the later hand-in counts, as that hand-in does. The other is kept under the name that goes,
 * for the teacher to see. The later extension and any excuse hold.
 */
export async function mergeMarks({ database, from, into }: Move & { from: string; into: string }): Promise<void> {
  const marks = await database.mark.findMany({ where: { personId: { in: [from, into] } } });
  await database.mark.deleteMany({ where: { personId: from } });
  for (const moved of marks.filter(({ personId }) => personId === from)) {
    const { lessonId } = moved;
    const kept = marks.find((mark) => mark.personId === into && mark.lessonId === lessonId) ?? moved;
    const isNewer = isWritten(moved) && Number(moved.markedFor) > Number(kept.markedFor);
    const [counts, other] = isWritten(kept) && !isNewer ? [kept, moved] : [moved, kept];
    const isClash = other !== counts && isWritten(other);
    const data = {
      ...counts,
      // A page that still shows the other must not save over this one unasked.
      ...(isClash && { version: Math.max(kept.version, moved.version) + 1, writer: '' }),
      personId: into,
      excused: kept.excused || moved.excused,
      extendedTo: Number(moved.extendedTo) > Number(kept.extendedTo) ? moved.extendedTo : kept.extendedTo,
    };
    await database.mark.upsert({
      where: { personId_lessonId: { personId: into, lessonId } },
      create: data,
      update: data,
    });
    if (isClash) await database.mark.create({ data: { ...other, personId: from } });
  }
}
