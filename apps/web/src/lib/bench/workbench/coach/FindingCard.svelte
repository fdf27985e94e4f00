<script lang="ts">
  import type { Command } from '@benchroom/circuit';
  import type { ShownFinding } from '@benchroom/protocol';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import Wand from '@lucide/svelte/icons/wand-sparkles';
  import { Button } from '$lib/ui';
  import { t } from '../messages';
  import Prose from '../Prose.svelte';
  import { getWorkbench } from '../workbench.svelte';
  import Card from './Card.svelte';

  let { finding }: { finding: ShownFinding } = $props();

  const page = getWorkbench();
  const { bench, hints } = page;
  const count = $derived(hints.findings.length);
  const hasPlace = $derived(finding.source || finding.parts.length + finding.pins.length + finding.holes.length > 0);
  const capped = $derived(hints.level === hints.top && bench.state.hintLevel < 3 && !bench.isTeacher);

  function climb() {
    hints.climb();
    if (hints.mend) page.show(finding);
  }

  // Showing the move zoomed in on it.
  const apply = (mend: Command[]) => bench.edit(mend) && page.camera?.fit();
</script>

<Card
  tone={finding.severity === 'info' ? 'info' : 'warning'}
  title={(hints.level > 1 && finding.title) || t(`finding.${finding.severity}`)}
>
  {#snippet mark()}<span class="number" aria-hidden="true">{hints.index + 1}</span>{/snippet}
  {#snippet aside()}
    {#if count > 1}
      <Button
        size="sm"
        variant="ghost"
        iconAfter={ChevronRight}
        title={t('finding.next')}
        onclick={() => hints.choose(hints.findings[(hints.index + 1) % count]?.key)}
      >
        {hints.index + 1}/{count}<span class="visually-hidden">{t('finding.next')}</span>
      </Button>
    {/if}
  {/snippet}

  <Prose text={finding.where} />
  {#if hints.level > 1 && finding.why}<Prose text={finding.why} />{/if}
  {#if hints.level > 1 && finding.source?.text}<code class="muted" lang="en">{finding.source.text}</code>{/if}
  {#if hints.level > 2 && finding.move}<div class="move"><Prose text={finding.move} /></div>{/if}
  {#if capped}<p class="muted small">{t('finding.capped')}</p>{/if}

  {#snippet actions()}
    {#if hasPlace}<Button size="sm" icon={LocateFixed} onclick={() => page.show(finding)}>{t('showMe')}</Button>{/if}
    <!-- One button changes its job, so that the keyboard's focus stays on it. -->
    {#if hints.level < hints.top || (hints.mend && bench.canEdit)}
      {const { mend } = $derived(hints)}
      <Button size="sm" icon={mend ? Wand : Lightbulb} onclick={() => (mend ? apply(mend) : climb())}>
        {t(mend ? 'finding.mend' : hints.level === 1 ? 'finding.why' : 'finding.how')}
      </Button>
    {/if}
  {/snippet}
</Card>

<style>
  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    background: var(--tone);
    color: var(--surface);
    font-size: var(--text-xs);
    font-weight: 900;
  }

  code {
    font-size: var(--text-xs);
  }

  .move {
    font-weight: 800;
  }
</style>
