<script lang="ts">
  import { type Part, partDefinition, pinLabel } from '@benchroom/circuit';
  import { isBase, isJumper, leadsOf, lookOf } from '@benchroom/circuit/scene';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Move from '@lucide/svelte/icons/move';
  import { language } from '$lib/app';
  import Button from '$lib/ui/Button.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { nameOf } from '../describe';
  import { PART_ACTIONS } from '../editing/actions';
  import type { Editor } from '../editing/editor.svelte';
  import { settingsOf } from '../editing/edits';
  import { t } from '../messages';
  import AttrField from './AttrField.svelte';
  import QuickAttr from './QuickAttr.svelte';

  let { editor, part }: { editor: Editor; part: Part } = $props();

  let more = $state(false);
  const set = (name: string, value: string) =>
    editor.edit([{ do: 'set_attrs', part: part.id, attrs: { [name]: value } }]);
</script>

<div role="group" aria-label={nameOf(editor.bench, part)} data-inspector={part.id}>
  <div class="line">
    <strong>{nameOf(editor.bench, part)}</strong>
    {#if !editor.readonly}
      <QuickAttr {part} onchange={set} />
      <div class="actions">
        {#each PART_ACTIONS.filter((action) => action.suits(part)) as { name, icon, run } (name)}
          {#if name === 'flip' && lookOf(part).poles}
            <Button size="sm" variant="ghost" {icon} data-action={name} onclick={() => run(editor, part)}>
              {t('part.flip')}
            </Button>
          {:else}
            <IconButton
              size="sm"
              {icon}
              label={t(`part.${name}`)}
              data-action={name}
              onclick={() => run(editor, part)}
            />
          {/if}
        {/each}
        <IconButton
          size="sm"
          icon={Ellipsis}
          label={t('part.more')}
          data-action="more"
          aria-expanded={more}
          onclick={() => (more = !more)}
        />
      </div>
    {/if}
  </div>
  {#if !partDefinition(part.type)}<p class="small muted">{t('part.unknown')}</p>{/if}
  {#if more}
    <div class="more">
      <div class="line">
        {#if !isJumper(part)}
          <Button size="sm" icon={Move} data-action="move" onclick={() => editor.lift(part)}>{t('part.move')}</Button>
        {/if}
        {#each isBase(part) ? [] : leadsOf(editor.bench, part) as { pin } (pin)}
          <Button size="sm" data-lead={pin} onclick={() => editor.lift(part, pin)}>
            {t('part.moveLead', { pin: pinLabel(part, pin, language.locale) })}
          </Button>
        {/each}
      </div>
      <div class="fields">
        {#each settingsOf(part).filter(([name]) => name !== 'color') as [name, spec] (name)}
          <div data-attr={name}><AttrField {part} {name} {spec} onchange={(value) => set(name, value)} /></div>
        {/each}
      </div>
    </div>
  {/if}
</div>

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) var(--space-2);
  }

  strong {
    padding-inline: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 900;
  }

  .actions {
    display: flex;
  }

  /* Two rows and not three: the colours go under the name and the buttons. */
  @container (width < 36rem) {
    strong,
    .actions {
      order: -1;
    }
  }

  .more {
    margin-top: var(--space-1);
    padding: var(--space-2) var(--space-1);
    border-top: 1px solid var(--border);
  }

  .fields:has(*) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: var(--space-2);
    margin-top: var(--space-3);
    font-size: var(--text-sm);
  }
</style>
