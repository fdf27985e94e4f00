import { hash } from 'node:crypto';
import type { Lesson } from '@benchroom/verify';

export interface LessonText {
  json: string;
  digest: string;
}

const texts = new WeakMap<Lesson, LessonText>();

/** A lesson is far larger than a bench and never changes, so it is not walked again for every edit. */
export function textOf(lesson: Lesson): LessonText {
  let text = texts.get(lesson);
  if (!text) {
    const json = JSON.stringify(lesson);
    texts.set(lesson, (text = { json, digest: hash('sha256', json) }));
  }
  return text;
}
