<script lang="ts">
  import type { TutorTurn } from '@benchroom/protocol';
  import Info from '@lucide/svelte/icons/info';
  import type { Snippet } from 'svelte';
  import Prose from '$lib/bench/workbench/Prose.svelte';

  interface Props {
    turn: TutorTurn;
    /** Who is speaking, for those who cannot see the sides. */
    asker: string;
    tutor: string;
    children?: Snippet;
  }

  let { turn, asker, tutor, children }: Props = $props();
</script>

<div class="turn">
  <p class="said question"><span class="visually-hidden">{asker}:</span> {turn.question}</p>
  {#if turn.answer}
    <div class="said answer"><span class="visually-hidden">{tutor}:</span><Prose text={turn.answer} /></div>
  {/if}
  {#if turn.problem}<p class="problem small"><Info size={18} />{turn.problem.message}</p>{/if}
  {@render children?.()}
</div>

<style>
  .turn {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    gap: var(--space-2);
  }

  .said {
    max-width: 88%;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-md);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .question {
    justify-self: end;
    border-bottom-right-radius: 3px;
    background: var(--primary-soft);
  }

  .answer {
    display: grid;
    gap: var(--space-2);
    border-bottom-left-radius: 3px;
    background: var(--agent-soft);
  }

  .problem {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2);
    color: var(--text-muted);
    font-weight: 700;
  }
</style>
