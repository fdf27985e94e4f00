import type { BenchState } from '@benchroom/protocol';
import { page } from '$app/state';

export const lessonsPath = (classId: string) => `/teach/${classId}/lessons`;
export const editorPath = (classId: string, lessonId: string) =>
  `${lessonsPath(classId)}/${encodeURIComponent(lessonId)}`;

const PURPOSES = ['reference', 'preview'] as const;

export const benchPath = (benchId: string, purpose: (typeof PURPOSES)[number], lessonId: string) =>
  `/bench/${benchId}?${new URLSearchParams({ [purpose]: lessonId })}`;

/** Why the editor opened this bench, and the way back to it. */
export function errandOf({ classId, you }: BenchState) {
  const { searchParams } = page.url;
  const purpose = PURPOSES.find((each) => searchParams.has(each));
  if (!purpose || you.kind !== 'teacher') return;
  const path = editorPath(classId, searchParams.get(purpose) ?? '');
  return { purpose, back: purpose === 'reference' ? `${path}?built` : path };
}
