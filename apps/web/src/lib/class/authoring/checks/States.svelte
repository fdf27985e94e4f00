<script lang="ts">
  import { type Range, statesOf } from '@benchroom/protocol/lesson-format';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { Button, IconButton } from '$lib/ui';
  import Card from '../editor/Card.svelte';
  import { newKey, useEditor } from '../editor/editor.svelte';
  import NumberField from '../editor/NumberField.svelte';
  import { focusPlace } from '../editor/places';
  import Row from '../editor/Row.svelte';
  import WordsField from '../editor/WordsField.svelte';
  import { t } from '../messages';
  import { readingsOf } from './choices';
  import SignalSelect from './SignalSelect.svelte';

  const editor = useEditor();
  const readings = $derived(readingsOf(editor));
  const used = $derived(editor.draft.checks.flatMap(({ expectations }) => expectations.flatMap(statesOf)));

  const firstRange = (): Range[] => readings.slice(0, 1).map(({ signal }) => ({ ...signal }));
  const unitOf = ({ role, reading }: Range) =>
    readings.find(({ value }) => value === `${role}:${reading}`)?.unit || 'none';

  async function add() {
    const key = newKey('state');
    editor.draft.states[key] = firstRange();
    await tick();
    focusPlace(['states', key]);
  }

  function remove(key: string) {
    editor.draft.states = Object.fromEntries(Object.entries(editor.draft.states).filter(([other]) => other !== key));
  }
</script>

<Card title={t('states')} text={t('states.text')} place="states">
  {#each Object.entries(editor.draft.states) as [key, ranges] (key)}
    <Row
      name={editor.text('states', key) || t('untitled')}
      onremove={used.includes(key) ? undefined : () => editor.remove(() => remove(key))}
    >
      <div class="name"><WordsField label={t('state.name')} at={['states', key]} /></div>
      <div class="ranges">
        {#each ranges as range, index (index)}
          <div class="range">
            <SignalSelect signal={range} />
            <NumberField label={t('state.min', { unit: unitOf(range) })} blank={t('any')} bind:value={range.min} />
            <NumberField label={t('state.max', { unit: unitOf(range) })} blank={t('any')} bind:value={range.max} />
            {#if index === 0}
              <IconButton icon={Plus} label={t('state.addRange')} onclick={() => ranges.push(...firstRange())} />
            {:else}
              <IconButton icon={X} label={t('state.removeRange')} onclick={() => ranges.splice(index, 1)} />
            {/if}
          </div>
        {/each}
      </div>
    </Row>
  {/each}
  <div><Button size="sm" icon={Plus} onclick={add}>{t('states.add')}</Button></div>
</Card>

<style>
  .name {
    flex: 1 1 11rem;
    align-self: start;
  }

  .ranges {
    display: grid;
    flex: 2 1 30rem;
    gap: var(--space-2);
    min-width: 0;
  }

  .range {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-3);

    > :global(.field) {
      flex: 1 1 10rem;
      min-width: 0;
    }
  }
</style>
