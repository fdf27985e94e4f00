<script lang="ts">
  import type { InputSpec } from '@benchroom/circuit';
  import { Button } from '$lib/ui';
  import { t } from './messages';

  interface Props {
    spec: InputSpec;
    partName: string;
    value: number;
    onchange: (value: number) => void;
  }

  let { spec, partName, value, onchange }: Props = $props();
  const id = $props.id();

  // Light runs from moonlight to noon sun, so its slider moves by powers of ten.
  const logarithmic = $derived(spec.control === 'logarithmic');
  const toSlider = (amount: number) => (logarithmic ? Math.log10(Math.max(amount, spec.min, 0.1)) : amount);
  const fromSlider = (place: number) => (logarithmic ? Number((10 ** place).toPrecision(2)) : place);
  const amount = $derived(t('amount', { value, unit: spec.unit, percent: spec.unit === '%' }));

  const hold = () => value === 0 && onchange(1);
  const release = () => value === 1 && onchange(0);
  const isPressKey = ({ key }: KeyboardEvent) => key === ' ' || key === 'Enter';

  /** A screen reader clicks without pressing or releasing. */
  function tap({ detail }: MouseEvent) {
    if (detail > 0) return;
    onchange(1);
    onchange(0);
  }

  function holdByKey(event: KeyboardEvent) {
    if (!isPressKey(event)) return;
    event.preventDefault();
    hold();
  }
</script>

<div class="input" role="group" aria-labelledby={id}>
  {#if spec.control === 'momentary'}
    <Button
      size="sm"
      style="touch-action: none"
      aria-pressed={value === 1}
      onpointerdown={hold}
      onpointerup={release}
      onpointerleave={release}
      onpointercancel={release}
      onblur={release}
      onkeydown={holdByKey}
      onkeyup={(event) => isPressKey(event) && release()}
      oncontextmenu={(event) => event.preventDefault()}
      onclick={tap}
    >
      {t(`input.${spec.name}`)}
    </Button>
  {:else if spec.control === 'toggle'}
    <Button size="sm" aria-pressed={value === 1} onclick={() => onchange(1 - value)}>
      {t(spec.name === 'position' ? 'input.slide' : `input.${spec.name}`)}
    </Button>
  {:else}
    <p class="reading" aria-hidden="true"><span>{t(`input.${spec.name}`)}</span><strong>{amount}</strong></p>
    <input
      type="range"
      aria-label={t(`input.${spec.name}`)}
      aria-valuetext={amount}
      min={toSlider(spec.min)}
      max={toSlider(spec.max)}
      step={logarithmic ? 0.1 : spec.step}
      value={toSlider(value)}
      oninput={({ currentTarget }) => onchange(fromSlider(currentTarget.valueAsNumber))}
    />
  {/if}
  <span {id} class="muted part">{partName}</span>
</div>

<style>
  .input {
    display: grid;
    flex: none;
    gap: 3px;

    &:has(input) {
      flex: 1 0 9rem;
      gap: 0;
      max-width: 20rem;
    }
  }

  .reading {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }

  input {
    width: 100%;
    height: 24px;
    margin: 0;
    accent-color: var(--primary);

    @media (pointer: coarse) {
      height: 36px;
    }
  }

  .part {
    font-size: var(--text-xs);
  }
</style>
