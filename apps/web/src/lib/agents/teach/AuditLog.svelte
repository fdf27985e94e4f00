<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import Ban from '@lucide/svelte/icons/ban';
  import Check from '@lucide/svelte/icons/check';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { call, language, Resource } from '$lib/app';
  import { useClass } from '$lib/class/teach/class-page';
  import Panel from '$lib/class/teach/Panel.svelte';
  import { Badge, Button, EmptyState, Loaded } from '$lib/ui';
  import { keepFresh } from './keep-fresh.svelte';
  import { t } from './messages';

  const { classId } = useClass();

  /** Where each page that has been turned past ended. */
  let turned = $state<number[]>([]);
  const log = keepFresh(new Resource(() => call('listAgentCalls', { classId, before: turned.at(-1) })));
  const clock = $derived(new Intl.DateTimeFormat(language.locale, { dateStyle: 'medium', timeStyle: 'medium' }));
</script>

<Panel title={t('audit')} text={t('auditText', { days: LIMITS.lifetime.audit / 86_400_000 })}>
  <Loaded resource={log}>
    {#snippet children({ calls, more })}
      {#if calls.length}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
        <div class="scroll" role="group" aria-label={t('audit')} tabindex="0">
          <table>
            <thead>
              <tr>
                {#each ['audit.when', 'audit.agent', 'bench', 'audit.call', 'audit.result'] as const as key (key)}
                  <th>{t(key)}</th>
                {/each}
              </tr>
            </thead>
            <tbody>
              {#each calls as { id, at, agent, actsFor, bench, tool, input, refused } (id)}
                <tr>
                  <td class="muted when">{clock.format(at)}</td>
                  <td>
                    <strong>{agent.name}</strong>
                    {#if actsFor}<p class="muted">{t('audit.actsFor', { name: actsFor.name })}</p>{/if}
                  </td>
                  <td>
                    {#if bench}
                      <a href="/bench/{bench.id}">{bench.student}</a>
                      <p class="muted">{bench.alias} · {bench.title}</p>
                    {/if}
                  </td>
                  <td class="call">
                    <samp>{tool}</samp>
                    {#if input}<p class="muted"><samp>{input}</samp></p>{/if}
                  </td>
                  <td>
                    {#if refused}
                      <Badge tone="warning" icon={Ban}>{t('audit.refused')}</Badge>
                      <p class="muted"><samp>{refused}</samp></p>
                    {:else}
                      <Badge tone="success" icon={Check}>{t('audit.done')}</Badge>
                    {/if}
                  </td>
                </tr>
              {/each}
            </tbody>
          </table>
        </div>
      {:else}
        <EmptyState level={3} icon={ScrollText} title={t('audit.none')} text={t('audit.noneText')} />
      {/if}
      {#if more || turned.length}
        <div class="row">
          <Button size="sm" disabled={!turned.length} onclick={() => turned.pop()}>{t('audit.newer')}</Button>
          <Button size="sm" disabled={!more} onclick={() => turned.push(Math.min(...calls.map(({ id }) => id)))}>
            {t('audit.older')}
          </Button>
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Panel>

<style>
  .scroll {
    overflow-x: auto;
  }

  table {
    width: 100%;
    min-width: 44rem;
    border-collapse: collapse;
    font-size: var(--text-sm);
  }

  th,
  td {
    padding: var(--space-2) var(--space-4) var(--space-2) 0;
    text-align: start;
    vertical-align: top;
  }

  td {
    border-top: 1px solid var(--border);
  }

  .when {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .call {
    width: 38%;
    overflow-wrap: anywhere;
  }

  samp {
    font-family: var(--font-mono);
    font-size: var(--text-xs);
  }
</style>
