import type { LessonProblem } from '@benchroom/protocol';
import { tick } from 'svelte';
import type { Editor, Tab } from './editor.svelte';

const TABS: Record<string, Tab> = {
  reference: 'build',
  solution: 'build',
  start: 'build',
  kit: 'build',
  steps: 'steps',
  starter: 'code',
  comments: 'code',
  checks: 'checks',
  states: 'checks',
};

/** Goes to the field at this path, or to the nearest thing that holds it. */
export function focusPlace(path: (string | number)[]): void {
  const element = document.querySelector<HTMLElement>(`[data-place="${CSS.escape(path.join('.'))}"]`);
  if (!element) return path.length > 0 ? focusPlace(path.slice(0, -1)) : undefined;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: 'center' });
}

export async function showProblem(editor: Editor, { path }: LessonProblem): Promise<void> {
  const [table = '', at = '', ...rest] = path[0] === 'words' ? path.slice(2) : path;
  const list = table === 'steps' || table === 'checks' ? editor.draft[table] : [];
  const key = typeof at === 'number' ? (list[at]?.id ?? '') : at;
  editor.tab = TABS[table] ?? 'about';
  if (table === 'checks' && key) editor.openCheck = key;
  await tick();
  focusPlace([table === 'solution' ? 'reference' : table, key, ...rest]);
}
