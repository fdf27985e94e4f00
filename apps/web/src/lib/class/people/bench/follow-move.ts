import type { Refusal } from '@benchroom/protocol';
import { untrack } from 'svelte';
import { goto } from '$app/navigation';
import { toast } from '$lib/ui';

/** Takes a student to where their work went when the teacher split their pair or merged their names. */
export function followMove(refusal: Refusal | null | undefined): void {
  if (refusal?.refused === 'merged') location.reload();
  if (refusal?.refused !== 'pair_split') return;
  untrack(() => {
    toast(refusal.message);
    void goto(`/bench/${refusal.valid?.[0]}`, { replaceState: true });
  });
}
