<!-- @component One part in words: where each lead is, and what it reaches from there. -->
<script lang="ts">
  import {
    type Bench,
    type Command,
    type Nets,
    type Part,
    pinLabel,
    splitTerminal,
    wiredPins,
  } from '@benchroom/circuit';
  import { isBase, isBreadboard, isJumper, leadsOf } from '@benchroom/circuit/scene';
  import type { ShownFinding } from '@benchroom/protocol';
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { language } from '$lib/app';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { describeJoins, describeLead, joinedPins, nameOf } from '../describe';
  import { canFlip, flip } from '../editing/moves';
  import { capital, t } from '../messages';

  interface Props {
    bench: Bench;
    nets: Nets;
    part: Part;
    findings: readonly ShownFinding[];
    readonly: boolean;
    onedit: (commands: Command[]) => void;
    onchange: () => void;
  }

  let { bench, nets, part, findings, readonly, onedit, onchange }: Props = $props();

  const MOST_JOINS = 8;
  const name = $derived(nameOf(bench, part));
  const reachesAnother = (pin: string) =>
    nets.pinsOn(nets.netOf(`${part.id}:${pin}`)).some((other) => splitTerminal(other)[0] !== part.id);
  const lines = $derived.by(() => {
    if (isBreadboard(part)) return [];
    const wired = wiredPins(bench, part);
    const leads = leadsOf(bench, part).filter(({ pin, to }) => to || !(isBase(part) || wired.includes(pin)));
    const reached = wired.filter((pin) => !leads.some((lead) => lead.pin === pin));
    const all = [
      ...leads.map((lead) => ({ pin: lead.pin, text: describeLead(bench, lead), joins: lead.to && !isJumper(part) })),
      ...reached.map((pin) => ({ pin, text: capital(pinLabel(part, pin, language.locale)), joins: true })),
    ];
    // A board in a breadboard has dozens of pins that lead nowhere, and its three GND pins need one line.
    const used = all.filter(({ pin }) => !isBase(part) || reached.includes(pin) || reachesAnother(pin));
    return used.filter((line, index) => used.findIndex(({ text }) => text === line.text) === index);
  });
  const labelFor = (action: string) => t('list.action', { action, part: name });
</script>

<li data-entry={part.id}>
  <div class="head">
    <strong>{name}</strong>
    {#if !readonly}
      <IconButton size="sm" icon={Pencil} label={labelFor(t('list.change'))} data-action="change" onclick={onchange} />
      {#if canFlip(part)}
        <IconButton
          size="sm"
          icon={ArrowLeftRight}
          label={labelFor(t('part.flip'))}
          data-action="flip"
          onclick={() => onedit(flip(bench, part))}
        />
      {/if}
      <IconButton
        size="sm"
        icon={Trash}
        label={labelFor(t('part.remove'))}
        data-action="remove"
        onclick={() => onedit([{ do: 'remove_part', part: part.id }])}
      />
    {/if}
  </div>
  {#each lines as { pin, text, joins } (pin)}
    <p class="small">
      {text}.
      {#if joins}<span class="muted">
          {describeJoins(joinedPins(bench, nets, `${part.id}:${pin}`), MOST_JOINS)}.
        </span>{/if}
    </p>
  {/each}
  {#each findings as { key, severity, parts, where }, index (key)}
    {#if parts.includes(part.id)}
      <p class={['small finding', severity]}>{t('mark.finding', { severity, number: index + 1, text: where })}</p>
    {/if}
  {/each}
</li>

<style>
  li {
    padding-block: var(--space-1) var(--space-2);
    border-top: 1px solid var(--border);
  }

  .head {
    display: flex;
    align-items: center;
  }

  strong {
    flex: 1;
    font-weight: 800;
  }

  .finding {
    color: var(--info);
    font-weight: 700;
  }

  .error {
    color: var(--danger);
  }

  .warning {
    color: var(--warning);
  }
</style>
