import { LESSON_FORMAT, type Lesson, type LessonFile, lessonSchema } from '@benchroom/verify';
import en from './en.json';
import tr from './tr.json';

type Words = NonNullable<LessonFile['words']['en']>;
type OwnWords = Omit<Words, 'kit'> & Partial<Pick<Words, 'kit'>>;

/** A checked lesson. Parts that several chapters use are explained once, in this folder's words. */
export function chapter(
  file: Omit<LessonFile, 'format' | 'words'>,
  words: Record<keyof Lesson['words'], OwnWords>,
): Lesson {
  const withKit = (own: OwnWords, shared: Words['kit']): Words => {
    const used = Object.entries(shared).filter(([role]) => file.kit.some((item) => item.role === role));
    return { ...own, kit: { ...Object.fromEntries(used), ...own.kit } };
  };
  return lessonSchema.parse({
    format: LESSON_FORMAT,
    ...file,
    words: { en: withKit(words.en, en), tr: withKit(words.tr, tr) },
  });
}
