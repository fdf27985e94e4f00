<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import { Badge, Dialog } from '$lib/ui';
  import { t } from '../messages';
  import { getWorkbench } from '../workbench.svelte';
  import TimelineChart from './TimelineChart.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { trials } = getWorkbench();
  const checks = $derived(trials.result?.checks.toSorted((a, b) => Number(a.passed) - Number(b.passed)) ?? []);
</script>

<Dialog open size="lg" title={t('checks')} description={t('checks.text')} {onclose}>
  {#each checks as check, index (check.id)}
    <details open={index === 0}>
      <summary>
        <strong>{check.title}</strong>
        <Badge tone={check.passed ? 'success' : 'danger'} icon={check.passed ? CircleCheck : CircleX}>
          {t(check.passed ? 'checks.passed' : 'checks.failed')}
        </Badge>
      </summary>
      <dl>
        <div>
          <dt class="eyebrow"><span class="key band"></span>{t('checks.expected')}</dt>
          <dd>{check.expected}</dd>
        </div>
        <div>
          <dt class="eyebrow"><span class="key line"></span>{t('checks.happened')}</dt>
          <dd>{check.happened}</dd>
        </div>
      </dl>
      {#each check.timelines as timeline, place (place)}
        <TimelineChart {timeline} ms={check.ms} />
      {/each}
    </details>
  {/each}
</Dialog>

<style>
  details {
    padding: 0 var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius-md);

    &[open] {
      padding-bottom: var(--space-3);
    }
  }

  summary {
    padding-block: 10px;

    strong {
      margin-inline: var(--space-1) var(--space-2);
    }
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-3);
    line-height: 1.35;
  }

  dt {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .key {
    width: 20px;
  }

  .band {
    height: 14px;
    border: 1.5px dashed var(--success);
    background: var(--success-soft);
  }

  .line {
    border-top: 3px solid var(--info);
  }
</style>
