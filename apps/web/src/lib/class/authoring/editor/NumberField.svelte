<!-- @component A number that only ever takes a value within its bounds. -->
<script lang="ts" generics="Value extends number | undefined">
  import Labelled from '$lib/ui/Labelled.svelte';

  interface Props {
    label: string;
    value: Value;
    min?: number;
    max?: number;
    /** `seconds` shows a value in milliseconds; its bounds are milliseconds too. */
    kind?: 'seconds' | 'whole';
    /** What leaving it empty means. Without this, it cannot be empty. */
    blank?: string;
  }

  let { label, value = $bindable(), min = -1e9, max = 1e9, kind, blank }: Props = $props();

  const scale = $derived(kind === 'seconds' ? 1000 : 1);
  const shown = $derived(value === undefined ? '' : String(value / scale));
  let input = $state<HTMLInputElement>();

  // What is being typed, such as "0.", is left alone until the field is left.
  $effect(() => {
    const text = shown;
    if (input && document.activeElement !== input) input.value = text;
  });

  function read({ currentTarget: { valueAsNumber, validity } }: { currentTarget: HTMLInputElement }) {
    if (Number.isNaN(valueAsNumber)) {
      if (blank !== undefined && !validity.badInput) value = undefined as Value;
      return;
    }
    const typed = kind ? Math.round(valueAsNumber * scale) : valueAsNumber;
    value = Math.min(Math.max(typed, min), max) as Value;
  }
</script>

<div>
  <Labelled {label}>
    {#snippet children(ties)}
      <input
        bind:this={input}
        class="control"
        type="number"
        step={kind === 'whole' ? 1 : 'any'}
        min={min / scale}
        max={max / scale}
        placeholder={blank}
        oninput={read}
        onblur={({ currentTarget }) => (currentTarget.value = shown)}
        {...ties}
      />
    {/snippet}
  </Labelled>
</div>

<style>
  div {
    flex: 0 1 7.5rem;
    min-width: 5.5rem;
  }
</style>
