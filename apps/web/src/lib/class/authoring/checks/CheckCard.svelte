<script lang="ts">
  import { type Check, LONGEST_CHECK_MS, SHORTEST_WINDOW_MS } from '@benchroom/protocol/lesson-format';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { useClass } from '$lib/class/teach/class-page';
  import { Button, IconButton } from '$lib/ui';
  import Card from '../editor/Card.svelte';
  import { useEditor } from '../editor/editor.svelte';
  import Halves from '../editor/Halves.svelte';
  import NumberField from '../editor/NumberField.svelte';
  import WordsField from '../editor/WordsField.svelte';
  import { t } from '../messages';
  import { expectationOf } from './choices';
  import ExpectationRow from './ExpectationRow.svelte';
  import Inputs from './Inputs.svelte';
  import Rehearsal from './Rehearsal.svelte';

  let { check, index }: { check: Check; index: number } = $props();

  const editor = useEditor();
  const here = useClass();
  const open = $derived(here.locked || editor.openCheck === check.id);
  const next = $derived(expectationOf('always', editor, check.ms));

  /** Windows that ran to the end go on doing so. */
  function setLength(ms: number) {
    for (const expectation of check.expectations) {
      if ('to' in expectation && expectation.to === check.ms) expectation.to = ms;
    }
    check.ms = ms;
  }

  function remove() {
    for (const step of editor.draft.steps) {
      if (step.kind === 'code') step.checks = step.checks.filter((id) => id !== check.id);
    }
    editor.draft.checks.splice(index, 1);
  }
</script>

<Card
  title={editor.text('checks', check.id, 'title') || t('check.number', { number: index + 1 })}
  place="checks.{check.id}"
>
  {#snippet actions()}
    <IconButton icon={Trash} label={t('check.remove')} onclick={() => editor.remove(remove)} />
    <Button
      size="sm"
      iconAfter={open ? ChevronUp : ChevronDown}
      aria-expanded={open}
      onclick={() => (editor.openCheck = open ? undefined : check.id)}
    >
      {t('check.edit')}
    </Button>
  {/snippet}
  {#if open}
    <Halves>
      <div class="stack">
        <div class="first">
          <WordsField label={t('check.title')} at={['checks', check.id, 'title']} />
          <NumberField
            label={t('check.length')}
            kind="seconds"
            min={SHORTEST_WINDOW_MS}
            max={LONGEST_CHECK_MS}
            bind:value={() => check.ms, setLength}
          />
        </div>
        <Inputs {check} />
        <h4>{t('check.expects')}</h4>
        {#each check.expectations as expectation, place (place)}
          <ExpectationRow {expectation} {check} {place} />
        {/each}
        {#if next}
          <div>
            <Button size="sm" icon={Plus} onclick={() => check.expectations.push({ ...next })}>
              {t('expect.add')}
            </Button>
          </div>
        {:else}
          <p class="muted small">{t('expect.noStates')}</p>
        {/if}
        <h4>{t('check.told')}</h4>
        <WordsField label={t('check.expected')} at={['checks', check.id, 'expected']} rows={1} />
        <WordsField label={t('check.why')} at={['checks', check.id, 'why']} rows={1} />
        <WordsField label={t('check.move')} at={['checks', check.id, 'move']} rows={1} />
      </div>
      {#if !here.locked}<Rehearsal checkId={check.id} />{/if}
    </Halves>
  {/if}
</Card>

<style>
  .first {
    display: grid;
    grid-template-columns: 1fr 7.5rem;
    align-items: end;
    gap: var(--space-3);
  }
</style>
