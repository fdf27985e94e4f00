<script lang="ts">
  import type { Step } from '@benchroom/protocol/lesson-format';
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Merge from '@lucide/svelte/icons/merge';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { t as learn } from '$lib/learn/messages';
  import { Button, Checkbox, IconButton, Notice } from '$lib/ui';
  import { t } from '../messages';
  import Card from './Card.svelte';
  import { useEditor } from './editor.svelte';
  import Halves from './Halves.svelte';
  import Needs from './Needs.svelte';
  import WordsField from './WordsField.svelte';

  let { step, index }: { step: Step; index: number } = $props();

  const editor = useEditor();
  const { steps, checks } = $derived(editor.draft);
  const earlier = $derived(steps.slice(0, index).findLast((other) => other.kind === 'wire'));

  async function move(by: number, button: HTMLElement) {
    steps.splice(index + by, 0, ...steps.splice(index, 1));
    // A node that is moved loses the focus.
    await tick();
    button.focus();
  }

  function join() {
    if (!earlier || step.kind !== 'wire') return;
    earlier.needs.push(...step.needs);
    earlier.build.push(...step.build);
    for (const words of Object.values(editor.draft.words)) {
      const [kept, joined] = [words.steps[earlier.id], words.steps[step.id]];
      if (kept && joined) kept.text = `${kept.text}\n\n${joined.text}`.trim();
    }
    steps.splice(index, 1);
  }

  function choose(id: string, chosen: boolean) {
    if (step.kind === 'code') step.checks = chosen ? [...step.checks, id] : step.checks.filter((other) => other !== id);
  }
</script>

<Card title={learn('stepKind', { number: index + 1, kind: step.kind })} place="steps.{step.id}">
  {#snippet actions()}
    <IconButton
      icon={ArrowUp}
      label={t('step.up')}
      disabled={index === 0}
      onclick={(event) => move(-1, event.currentTarget)}
    />
    <IconButton
      icon={ArrowDown}
      label={t('step.down')}
      disabled={index === steps.length - 1}
      onclick={(event) => move(1, event.currentTarget)}
    />
    {#if step.kind === 'wire'}
      <IconButton
        icon={Merge}
        label={t('step.join')}
        disabled={!earlier}
        onclick={() => editor.remove(join, t('step.joined'))}
      />
    {:else}
      <IconButton icon={Trash} label={t('step.remove')} onclick={() => editor.remove(() => steps.splice(index, 1))} />
    {/if}
  {/snippet}
  {#if editor.reworked.includes(step.id)}<Notice tone="warning">{t('step.reworked')}</Notice>{/if}
  <Halves>
    <div class="stack">
      <WordsField label={t('step.title')} at={['steps', step.id, 'title']} />
      <WordsField label={t('step.text')} at={['steps', step.id, 'text']} rows={2} />
    </div>
    <div class="done">
      <h4>{t('step.doneWhen')}</h4>
      {#if step.kind === 'wire'}
        <Needs {step} {index} />
      {:else if step.kind === 'code'}
        {const chosen = $derived(step.checks)}
        {#each checks as { id }, place (place)}
          <Checkbox
            label={editor.text('checks', id, 'title') || t('check.number', { number: place + 1 })}
            bind:checked={() => chosen.includes(id), (on) => choose(id, on)}
          />
        {:else}
          <p class="muted">{t('step.noChecks')}</p>
          <div><Button size="sm" onclick={() => (editor.tab = 'checks')}>{t('step.toChecks')}</Button></div>
        {/each}
      {:else}
        <p class="muted">{t(`step.done.${step.kind}`)}</p>
      {/if}
    </div>
  </Halves>
</Card>

<style>
  .done {
    display: grid;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
</style>
