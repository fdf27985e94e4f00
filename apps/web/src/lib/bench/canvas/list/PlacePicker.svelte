<!-- @component Chooses a hole or pin in short lists: a part, then a pin, or a breadboard's row and column. -->
<script lang="ts">
  import {
    type Bench,
    findPart,
    parseHole,
    type Part,
    pinLabel,
    shapeOf,
    splitTerminal,
    type Terminal,
    wiredPins,
  } from '@benchroom/circuit';
  import { isBase, isBreadboard, isJumper } from '@benchroom/circuit/scene';
  import { language } from '$lib/app';
  import Select from '$lib/ui/Select.svelte';
  import { nameOf } from '../describe';
  import { capital, t } from '../messages';

  interface Props {
    bench: Bench;
    /** The part whose lead this is. */
    own: Part;
    pin: string;
    value: Terminal | undefined;
    onchange: (to: Terminal | undefined) => void;
  }

  let { bench, own, pin, value, onchange }: Props = $props();

  function pinsOf(part: Part): string[] {
    const { pins } = shapeOf(part);
    return pins.size > 0 ? [...pins.keys()] : wiredPins(bench, part);
  }

  /** A breadboard's hole as a row or rail, and a number along it. */
  function cellOf(name: string) {
    const hole = parseHole(name);
    return (
      hole &&
      ('rail' in hole ? { name, line: hole.rail, number: hole.index } : { name, line: hole.row, number: hole.column })
    );
  }

  const hosts = $derived(
    bench.parts
      .filter((part) => part.id !== own.id && !isJumper(part) && pinsOf(part).length > 0)
      .toSorted((a, b) => Number(isBase(b)) - Number(isBase(a))),
  );
  const [hostId = '', place = ''] = $derived(value ? splitTerminal(value) : []);
  const host = $derived(findPart(bench, hostId));
  const cells = $derived(host && isBreadboard(host) ? pinsOf(host).flatMap((name) => cellOf(name) ?? []) : []);
  const cell = $derived(cellOf(place));

  const goTo = (name: string) => onchange(`${hostId}:${name}`);
  const labelOf = (part: Part, name: string) => pinLabel(part, name, language.locale);

  function chooseHost(id: string) {
    const part = findPart(bench, id);
    onchange(part && `${id}:${pinsOf(part)[0]}`);
  }

  function chooseLine(line: string) {
    const along = cells.filter((other) => other.line === line);
    const next = along.find((other) => other.number === cell?.number) ?? along.at(-1);
    if (next) goTo(next.name);
  }

  /** A board has several pins of one name, which are told apart by a number. */
  function pinOptions(part: Part) {
    const labels = pinsOf(part).map((name) => labelOf(part, name));
    return pinsOf(part).map((name, index) => {
      const label = labelOf(part, name);
      const repeat = labels.slice(0, index).filter((other) => other === label).length;
      return { value: name, label: repeat > 0 ? `${label} (${repeat + 1})` : label };
    });
  }
</script>

<fieldset data-lead={pin}>
  <legend>{capital(labelOf(own, pin))}</legend>
  <Select
    label={t('form.goesTo')}
    bind:value={() => hostId, chooseHost}
    options={[
      { value: '', label: capital(t('lead.loose')) },
      ...hosts.map((part) => ({ value: part.id, label: nameOf(bench, part) })),
    ]}
  />
  {#if host && cell && cells.length > 0}
    <Select
      label={t('form.row')}
      bind:value={() => cell.line, chooseLine}
      options={cells
        .filter(({ number }) => number === 1)
        .map(({ name, line }) => ({ value: line, label: line.length > 1 ? labelOf(host, name) : line }))}
    />
    <Select
      label={t(cell.line.length > 1 ? 'form.hole' : 'form.column')}
      bind:value={() => place, goTo}
      options={cells
        .filter(({ line }) => line === cell.line)
        .map(({ name, number }) => ({ value: name, label: String(number) }))}
    />
  {:else if host}
    <Select label={t('form.pin')} bind:value={() => place, goTo} options={pinOptions(host)} />
  {/if}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
    gap: var(--space-2);
    min-width: 0;
    padding: var(--space-1) var(--space-3) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius-md);
  }

  legend {
    padding-inline: var(--space-1);
    font-weight: 900;
  }
</style>
