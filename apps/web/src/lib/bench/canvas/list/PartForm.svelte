<!-- @component Adds or changes a part without pointing: its values, and a place for each of its leads. -->
<script lang="ts">
  import {
    applyCommands,
    type Bench,
    type Command,
    describeRefusal,
    findPart,
    ownValue,
    type Part,
    type PartKind,
    type Terminal,
  } from '@benchroom/circuit';
  import { colorFor, isJumper, leadsOf } from '@benchroom/circuit/scene';
  import { untrack } from 'svelte';
  import { language } from '$lib/app';
  import Button from '$lib/ui/Button.svelte';
  import Select from '$lib/ui/Select.svelte';
  import { stockName } from '../describe';
  import { newPart, settingsOf } from '../editing/edits';
  import { t } from '../messages';
  import AttrField from '../panels/AttrField.svelte';
  import PlacePicker from './PlacePicker.svelte';

  interface Props {
    bench: Bench;
    part: Part;
    /** Other kinds of part to add in its place. */
    kinds: readonly PartKind[];
    onsubmit: (commands: Command[]) => void;
  }

  let { bench, part, kinds, onsubmit }: Props = $props();

  let draft = $state.raw(untrack(() => part));
  let kind = $state(0);
  let error = $state('');
  const isNew = $derived(!findPart(bench, part.id));
  const pins = $derived(leadsOf(bench, { ...draft, leads: isNew ? {} : part.leads }).map((lead) => lead.pin));
  const attrs = $derived(
    isJumper(draft) ? { color: colorFor(bench, Object.values(draft.leads)), ...draft.attrs } : draft.attrs,
  );

  function chooseKind(index: number) {
    kind = index;
    draft = newPart(bench, kinds[index] ?? draft);
  }

  function plug(pin: string, to: Terminal | undefined) {
    const others = Object.entries(draft.leads).filter(([name]) => name !== pin);
    draft = { ...draft, leads: Object.fromEntries(to ? [...others, [pin, to]] : others) };
  }

  function commandsOf({ id, type, leads }: Part): Command[] {
    if (isNew) {
      const kept = Object.entries(leads).filter(([pin]) => pins.includes(pin));
      return [{ do: 'place_part', part: id, type, attrs, leads: Object.fromEntries(kept) }];
    }
    const changed = Object.entries(draft.attrs).filter(([name, value]) => ownValue(part.attrs, name) !== value);
    const moved = pins.filter((pin) => ownValue(leads, pin) !== ownValue(part.leads, pin));
    return [
      { do: 'set_attrs', part: id, attrs: Object.fromEntries(changed) },
      ...moved.map((pin): Command => ({ do: 'attach_lead', part: id, pin, to: ownValue(leads, pin) ?? null })),
    ];
  }

  // A refusal is told here, since the page behind this form cannot be heard.
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const commands = commandsOf(draft);
    const result = applyCommands(bench, commands);
    if (isNew && isJumper(draft) && Object.keys(draft.leads).length < 2) error = t('form.bothEnds');
    else if ('refused' in result && result.refused !== 'no_change')
      error = describeRefusal(result, language.locale, bench);
    else onsubmit(commands);
  }
</script>

<form class="stack" onsubmit={submit}>
  {#if kinds.length > 0}
    <div data-kinds={JSON.stringify(kinds)}>
      <Select
        label={t('form.part')}
        bind:value={() => kind, chooseKind}
        options={kinds.map((option, value) => ({ value, label: stockName(option) }))}
      />
    </div>
  {/if}
  {#key draft.id}
    {#each pins as pin (pin)}
      <PlacePicker {bench} own={draft} {pin} value={ownValue(draft.leads, pin)} onchange={(to) => plug(pin, to)} />
    {/each}
    {#each settingsOf(draft) as [name, spec] (name)}
      <div data-attr={name}>
        <AttrField
          part={{ ...draft, attrs }}
          {name}
          {spec}
          onchange={(value) => (draft = { ...draft, attrs: { ...draft.attrs, [name]: value } })}
        />
      </div>
    {/each}
  {/key}
  {#if error}<p role="alert">{error}</p>{/if}
  <Button type="submit" variant="primary">{t(isNew ? 'form.add' : 'form.save')}</Button>
</form>

<style>
  p {
    color: var(--danger);
    font-weight: 700;
  }
</style>
