<!-- @component The card that floats over the bench: what to do next with the hand, or the selection's controls. -->
<script lang="ts">
  import { partName, pinLabel, terminalPosition } from '@benchroom/circuit';
  import { centreOf } from '@benchroom/circuit/scene';
  import Cable from '@lucide/svelte/icons/cable';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { untrack } from 'svelte';
  import { language } from '$lib/app';
  import Button from '$lib/ui/Button.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import type { Editor } from '../editing/editor.svelte';
  import type { Grip } from '../editing/grip';
  import { spotBounds } from '../marks/marks';
  import { t } from '../messages';
  import Inspector from './Inspector.svelte';

  let { editor }: { editor: Editor } = $props();

  const { grip, selected, selection, camera } = $derived(editor);
  const hole = $derived(selection && 'terminal' in selection && !editor.readonly ? selection.terminal : undefined);

  // It keeps out of the way of what was chosen, and then stays put under the finger that is using it.
  const atTop = $derived.by(() => {
    const chosen = selection;
    return untrack(() => {
      const box = chosen && 'part' in chosen && spotBounds(editor.scene, { parts: [chosen.part], terminals: [] });
      const point = box ? centreOf(box) : hole && terminalPosition(editor.bench, hole);
      return Boolean(point && camera.toScreen(point).y > camera.height - 150);
    });
  });

  function instruction(held: Grip): string {
    if (held.kind === 'wire') return t(held.from ? 'hold.end' : 'hold.start');
    if (held.kind === 'lead') return t('hold.lead', { lead: pinLabel(held.part, held.pin, language.locale) });
    return t('hold.part', { part: partName(held.part, language.locale) });
  }
</script>

{#if grip}
  {#if editor.tapToDrop}
    <div class="bar card prompt">
      <span role="status">{instruction(grip)}</span>
      {#if grip.kind === 'part'}
        <IconButton
          size="sm"
          icon={RotateCw}
          label={t('part.rotate')}
          data-action="turn-held"
          onclick={() => editor.turnHeld()}
        />
      {/if}
      <Button size="sm" variant="ghost" onclick={() => editor.release()}>{t('cancel')}</Button>
    </div>
  {/if}
{:else if selected}
  <div class={['bar card', { atTop }]}>
    {#key selected.id}<Inspector {editor} part={selected} />{/key}
  </div>
{:else if hole}
  <div class={['bar', { atTop }]}>
    <Button icon={Cable} onclick={() => editor.startWire(hole, true) || editor.edit(undefined)}>
      {t('wire.start')}
    </Button>
  </div>
{/if}

<style>
  .bar {
    position: absolute;
    inset: auto var(--space-2) var(--space-2);
    width: fit-content;
    max-width: min(40rem, 100% - 2 * var(--space-2));
    max-height: 60%;
    margin-inline: auto;
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
  }

  .card {
    border-radius: 16px;
    box-shadow: var(--shadow-md);
  }

  .atTop {
    inset: var(--space-2) var(--space-2) auto;
  }

  .prompt {
    display: flex;
    align-items: center;
    padding-left: var(--space-4);
    font-size: var(--text-sm);
    font-weight: 800;
  }
</style>
