<script lang="ts">
  import { type Check, type Expectation, LONGEST_CHECK_MS } from '@benchroom/protocol/lesson-format';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { Button, Select } from '$lib/ui';
  import { useEditor } from '../editor/editor.svelte';
  import NumberField from '../editor/NumberField.svelte';
  import Row from '../editor/Row.svelte';
  import { t } from '../messages';
  import { expectationOf, statesOf } from './choices';
  import SignalSelect from './SignalSelect.svelte';

  let { expectation, check, place }: { expectation: Expectation; check: Check; place: number } = $props();

  const KINDS = ['count', 'always', 'never', 'cycle', 'fade'] as const;
  const TIME = { kind: 'seconds', min: 0, max: LONGEST_CHECK_MS } as const;

  const editor = useEditor();
  const states = $derived(statesOf(editor));
  const kinds = $derived(
    KINDS.filter((kind) => expectationOf(kind, editor, check.ms)).map((value) => ({
      value,
      label: t(`expect.${value}`),
    })),
  );

  function become(kind: Expectation['expect']) {
    check.expectations[place] = expectationOf(kind, editor, check.ms, expectation) ?? expectation;
  }
</script>

<Row
  name={t('expect.number', { number: place + 1 })}
  onremove={() => editor.remove(() => check.expectations.splice(place, 1))}
>
  <Select label={t('expect.kind')} options={kinds} bind:value={() => expectation.expect, become} />
  {#if expectation.expect === 'cycle'}
    {const { phases } = $derived(expectation)}
    <NumberField {...TIME} label={t('expect.gap')} bind:value={expectation.gapMs} />
    {#each phases as phase, index (index)}
      <div class="line" role="group" aria-label={t('expect.phase', { number: index + 1 })}>
        <Select label={t('expect.phase', { number: index + 1 })} options={states} bind:value={phase.state} />
        <NumberField {...TIME} label={t('expect.shortest')} bind:value={phase.minMs} />
        <NumberField {...TIME} label={t('expect.longest')} bind:value={phase.maxMs} />
      </div>
    {/each}
    <Button
      size="sm"
      icon={Plus}
      onclick={() => phases.push({ state: states[0]?.value ?? '', minMs: 200, maxMs: 2000 })}
    >
      {t('expect.addPhase')}
    </Button>
    <Button size="sm" icon={Minus} disabled={phases.length <= 2} onclick={() => phases.pop()}>
      {t('expect.removePhase')}
    </Button>
  {:else if expectation.expect === 'fade'}
    <SignalSelect signal={expectation} />
    <div class="line">
      <NumberField label={t('expect.peak')} min={0.01} bind:value={expectation.peak} />
      <NumberField {...TIME} label={t('expect.slope')} bind:value={expectation.minMs} />
    </div>
  {:else}
    <Select label={t('expect.state')} options={states} bind:value={expectation.state} />
    <div class="line">
      <NumberField {...TIME} label={t('expect.from')} bind:value={expectation.from} />
      <NumberField
        {...TIME}
        label={t('expect.to')}
        blank={t(expectation.expect === 'count' ? 'expect.end' : 'expect.met')}
        bind:value={expectation.to}
      />
      {#if expectation.expect === 'count'}
        <NumberField kind="whole" min={1} label={t('expect.min')} bind:value={expectation.min} />
        <NumberField kind="whole" min={1} label={t('expect.max')} blank={t('any')} bind:value={expectation.max} />
      {/if}
    </div>
  {/if}
</Row>

<style>
  .line {
    display: flex;
    align-items: end;
    gap: var(--space-3);
    width: 100%;

    > :global(.field) {
      flex: 1 1 9rem;
      min-width: 0;
    }

    @media (width < 36rem) {
      flex-wrap: wrap;
    }
  }
</style>
