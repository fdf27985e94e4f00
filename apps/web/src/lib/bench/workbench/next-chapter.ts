import type { BenchState, LessonSummary } from '@benchroom/protocol';
import { goto } from '$app/navigation';
import { call } from '$lib/app';

export async function chapterAfter({ classId, lessonId }: BenchState): Promise<LessonSummary | null> {
  const { lessons } = await call('listLessons', { classId });
  return lessons[lessons.findIndex(({ id }) => id === lessonId) + 1] ?? null;
}

/** After the last chapter comes the library. */
export async function openChapter({ classId }: BenchState, chapter: LessonSummary | null): Promise<void> {
  if (!chapter) return goto('/learn');
  const { benchId } = await call('openLesson', { classId, lessonId: chapter.id });
  await goto(`/bench/${benchId}`);
}
