<!-- @component The bench in words, with all that it takes to build by keyboard or with a screen reader. -->
<script lang="ts">
  import { type Command, netsOf, type Part, type PartKind, SHELF_GROUPS } from '@benchroom/circuit';
  import { isJumper } from '@benchroom/circuit/scene';
  import Cable from '@lucide/svelte/icons/cable';
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { nameOf } from './describe';
  import { makeEdit, newPart } from './editing/edits';
  import Entry from './list/Entry.svelte';
  import PartForm from './list/PartForm.svelte';
  import { t } from './messages';
  import { kitStock, stockOf } from './panels/stock';
  import type { BenchProps } from './props';

  let { bench, readonly = false, onedit, shelf = [], findings = [] }: BenchProps = $props();

  const nets = $derived(netsOf(bench));
  const sections = $derived([
    { title: t('list.parts'), none: t('list.noParts'), parts: bench.parts.filter((part) => !isJumper(part)) },
    { title: t('list.wires'), none: t('list.noWires'), parts: bench.parts.filter(isJumper) },
  ]);

  let form = $state.raw<{ title: string; part: Part; kinds: PartKind[] }>();
  let open = $state(false);
  let announcement = $state('');
  let list = $state<HTMLElement>();

  function openForm(title: string, part: Part, kinds: PartKind[] = []) {
    form = { title, part, kinds };
    open = true;
  }

  function addPart() {
    const kinds = [...kitStock(shelf, bench), ...SHELF_GROUPS.flatMap(stockOf)].filter((kind) => !isJumper(kind));
    if (kinds[0]) openForm(t('list.addPart'), newPart(bench, kinds[0]), kinds);
  }

  async function edit(commands: Command[]) {
    const said = makeEdit(bench, commands, onedit);
    open = false;
    // Only once the form has closed can the announcement be heard, and a removed part's focus be missed.
    await tick();
    announcement = said ?? '';
    if (document.activeElement === document.body) list?.querySelector('button')?.focus();
  }
</script>

<div class="stack" data-connections bind:this={list}>
  {#if !readonly}
    <div class="row">
      <Button size="sm" icon={Plus} data-action="add-part" onclick={addPart}>{t('list.addPart')}</Button>
      <Button
        size="sm"
        icon={Cable}
        data-action="add-wire"
        onclick={() => openForm(t('list.addWire'), newPart(bench, { type: 'jumper', attrs: {} }))}
      >
        {t('list.addWire')}
      </Button>
    </div>
  {/if}
  {#each sections as { title, none, parts }, index (index)}
    <div>
      <h2 class="eyebrow">{title}</h2>
      {#if parts.length === 0}<p class="small muted">{none}</p>{/if}
      <ul class="plain-list">
        {#each parts as part (part.id)}
          <Entry
            {bench}
            {nets}
            {part}
            {findings}
            {readonly}
            onedit={edit}
            onchange={() => openForm(nameOf(bench, part), part)}
          />
        {/each}
      </ul>
    </div>
  {/each}
  <p class="visually-hidden" role="status">{announcement}</p>
</div>

{#if form}
  <Dialog bind:open title={form.title}><PartForm {bench} part={form.part} kinds={form.kinds} onsubmit={edit} /></Dialog>
{/if}

<style>
  .stack {
    position: relative;
  }

  h2 {
    margin-bottom: var(--space-2);
  }
</style>
