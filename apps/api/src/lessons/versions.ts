import { hash } from 'node:crypto';
import { LESSONS } from '@benchroom/lessons';
import { type Lesson, LESSON_FORMAT } from '@benchroom/verify';

/** A lesson's content, named by its hash. */
export interface Version {
  id: string;
  lesson: Lesson;
}

export function versionOf(lesson: Lesson): Version {
  return { id: hash('sha256', JSON.stringify(lesson)).slice(0, 24), lesson };
}

/** What was stored is not checked again, so that a stricter release still opens it. */
export function readStoredLesson(json: string): Lesson {
  const stored = JSON.parse(json) as { format: number };
  if (stored.format !== LESSON_FORMAT) throw new RangeError(`Unknown lesson format ${stored.format}`);
  return stored as Lesson;
}

export const CHAPTERS: readonly Version[] = LESSONS.map(versionOf);
export const FIRST_LESSON_ID = LESSONS[0]?.id ?? '';
