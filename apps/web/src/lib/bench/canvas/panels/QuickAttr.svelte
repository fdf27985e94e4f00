<!-- @component The one choice that is made most often for a part: its colour, or a resistor's value. -->
<script lang="ts">
  import { attrLabel, attrOf, attrSpec, attrValueLabel, formatOhms, type Part } from '@benchroom/circuit';
  import { paint } from '@benchroom/circuit/scene';
  import { language } from '$lib/app';
  import Select from '$lib/ui/Select.svelte';
  import { capital } from '../messages';
  import PartPicture from '../PartPicture.svelte';

  let { part, onchange }: { part: Part; onchange: (name: string, value: string) => void } = $props();

  const COMMON_OHMS = [100, 220, 330, 470, 1000, 2200, 4700, 10_000, 47_000, 100_000, 220_000, 1_000_000];
  const color = $derived(attrSpec(part.type, 'color'));
  const ohms = $derived(attrSpec(part.type, 'value')?.kind === 'resistance' ? attrOf(part, 'value') : undefined);
  const labelOf = (name: string) => capital(attrLabel(part.type, name, language.locale));
</script>

{#if color?.kind === 'color'}
  <div role="group" aria-label={labelOf('color')}>
    {#each color.options as option (option)}
      {const name = $derived(attrValueLabel({ ...part, attrs: { color: option } }, 'color', language.locale))}
      <button
        aria-label={name}
        title={name}
        data-color={option}
        aria-pressed={attrOf(part, 'color') === option}
        style:--paint={paint(option)}
        onclick={() => onchange('color', option)}
      ></button>
    {/each}
  </div>
{:else if ohms}
  <div class="ohms">
    <PartPicture type={part.type} attrs={part.attrs} size={72} />
    <Select
      label={labelOf('value')}
      hideLabel
      bind:value={() => Number(ohms), (value) => onchange('value', String(value))}
      options={[...new Set([...COMMON_OHMS, Number(ohms)])]
        .sort((a, b) => a - b)
        .map((value) => ({ value, label: formatOhms(value, language.locale) }))}
    />
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
  }

  .ohms {
    gap: var(--space-2);
    height: var(--touch);
  }

  button {
    width: 28px;
    height: 28px;
    padding: 3px;
    border: 2px solid transparent;
    border-radius: 50%;
    background: none;

    @media (pointer: coarse) {
      width: 33px;
      height: 33px;
    }

    &::before {
      content: '';
      display: block;
      height: 100%;
      border-radius: 50%;
      background: var(--paint);
      box-shadow: 0 0 0 1px var(--border-strong);
    }

    &[aria-pressed='true'] {
      border-color: var(--text);
      padding: 2px;
    }
  }
</style>
