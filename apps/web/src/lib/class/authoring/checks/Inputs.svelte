<!-- @component What a check does to the sensors and buttons, and when. -->
<script lang="ts">
  import { type Check, type Input, LONGEST_CHECK_MS } from '@benchroom/protocol/lesson-format';
  import Plus from '@lucide/svelte/icons/plus';
  import { Button, Select } from '$lib/ui';
  import { useEditor } from '../editor/editor.svelte';
  import NumberField from '../editor/NumberField.svelte';
  import Row from '../editor/Row.svelte';
  import { t } from '../messages';
  import { inputsOf } from './choices';

  let { check }: { check: Check } = $props();

  const editor = useEditor();
  const choices = $derived(inputsOf(editor));
  const keyOf = ({ role, input }: Input) => `${role}:${input}`;
  const choiceOf = (key?: string) => choices.find(({ value }) => value === key);
  const isSwitch = ({ control }: { control: string }) => control === 'momentary' || control === 'toggle';

  /** A second after the last one, and a switch the other way. */
  function add() {
    const last = check.inputs.at(-1);
    const choice = choiceOf(last && keyOf(last)) ?? choices[0];
    if (!choice) return;
    const { role, spec } = choice;
    const value = isSwitch(spec) ? Number(!last?.value) : spec.initial;
    check.inputs.push({ at: Math.min((last?.at ?? 0) + 1000, check.ms), role, input: spec.name, value });
  }

  function choose(input: Input, key: string) {
    const choice = choiceOf(key);
    if (choice) Object.assign(input, { role: choice.role, input: choice.spec.name, value: choice.spec.initial });
  }
</script>

{#if choices.length > 0 || check.inputs.length > 0}
  <h4>{t('check.does')}</h4>
  {#each check.inputs as input, place (place)}
    {const spec = $derived(choiceOf(keyOf(input))?.spec)}
    <Row name={t('input.number', { number: place + 1 })} onremove={() => check.inputs.splice(place, 1)}>
      <NumberField label={t('input.at')} kind="seconds" min={0} max={LONGEST_CHECK_MS} bind:value={input.at} />
      <Select label={t('input.part')} options={choices} bind:value={() => keyOf(input), (key) => choose(input, key)} />
      {#if spec && isSwitch(spec)}
        <div class="switch">
          <Select
            label={t('input.value', { unit: 'none' })}
            options={[1, 0].map((value) => ({
              value,
              label: t(value ? 'input.on' : 'input.off', { input: spec.name }),
            }))}
            bind:value={input.value}
          />
        </div>
      {:else if spec}
        <NumberField
          label={t('input.value', { unit: spec.unit || 'none' })}
          min={spec.min}
          max={spec.max}
          bind:value={input.value}
        />
      {/if}
    </Row>
  {/each}
  <div><Button size="sm" icon={Plus} onclick={add}>{t('input.add')}</Button></div>
{/if}

<style>
  .switch {
    flex: 0 1 8rem;
  }
</style>
