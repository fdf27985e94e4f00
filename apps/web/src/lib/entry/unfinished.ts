import { me } from '$lib/app';
import type { JoinStep } from './joining.svelte';

const KEY = 'benchroom.joining';

/** A step that could not be had again after a reload: a code that is shown once, or a number that the teacher has. */
interface Unfinished {
  classCode: string;
  name: string;
  step: JoinStep;
  /** Who was signed in at the time. */
  personId?: string;
}

/** Keeps such a step for this tab, and forgets it at any other. */
export function keepUnfinished(joining: Omit<Unfinished, 'personId'>): void {
  if (joining.step.at !== 'in' && joining.step.at !== 'waiting') return forgetUnfinished();
  sessionStorage.setItem(KEY, JSON.stringify({ ...joining, personId: me.student?.person.id } satisfies Unfinished));
}

export const forgetUnfinished = () => sessionStorage.removeItem(KEY);

export function unfinished(classCode: string): Unfinished | undefined {
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Unfinished | null;
  if (kept?.classCode !== classCode || kept.personId !== me.student?.person.id) return undefined;
  // A personal code is shown only to its owner.
  return kept.step.at === 'in' && !kept.personId ? undefined : kept;
}
