<script lang="ts">
  import type { RestOutput, Share } from '@benchroom/protocol';
  import Eye from '@lucide/svelte/icons/eye';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { Action, call, language, relativeTime, Resource } from '$lib/app';
  import { isOnThisComputer } from '$lib/app/addresses';
  import QrCode from '$lib/class/teach/QrCode.svelte';
  import { Button, CopyField, Dialog, Notice } from '$lib/ui';
  import { t } from '../messages';
  import { getWorkbench } from '../workbench.svelte';

  const ICONS = { viewer: Eye, editor: Pencil };

  let { onclose }: { onclose: () => void } = $props();

  const { bench } = getWorkbench();
  const links = new Resource(() => call('listShares', bench.ids));
  let made = $state.raw<RestOutput<'createShare'>>();
  const onlyHere = $derived(made && isOnThisComputer(made.url));

  const change = new Action(async (work: () => Promise<void>) => {
    await work();
    await links.reload();
  });
  const refusal = $derived(change.refusal ?? links.refusal);

  async function create(role: Share['role']) {
    made = await call('createShare', { ...bench.ids, role });
  }

  async function revoke(id: string) {
    await call('revokeShare', { ...bench.ids, id });
    if (made?.id === id) made = undefined;
  }

  function users({ usedBy }: Share): string {
    if (usedBy.length === 0) return t('share.unused');
    return t('share.usedBy', { names: new Intl.ListFormat(language.locale).format(usedBy.map(({ name }) => name)) });
  }
</script>

<Dialog open title={t('share.title')} description={t('share.text')} {onclose}>
  <div class="choices">
    {#each ['viewer', 'editor'] as const as role (role)}
      <Button icon={ICONS[role]} onclick={() => change.run(() => create(role))}>{t(`share.make.${role}`)}</Button>
    {/each}
  </div>
  {#if made}<CopyField label={t(`share.link.${made.role}`)} value={made.url} hint={t('share.once')} />{/if}
  {#if onlyHere}<Notice tone="warning">{t('share.onlyHere')}</Notice>{:else if made}
    <div class="scan small muted"><QrCode text={made.url} label={t('share.qr')} />{t('share.scan')}</div>
  {/if}
  {#if refusal}<Notice tone="danger">{refusal.message}</Notice>{/if}

  {#if links.value?.shares.length}
    <section>
      <h3 class="eyebrow">{t('share.links')}</h3>
      <ul class="plain-list">
        {#each links.value.shares as share (share.id)}
          {const Mark = $derived(ICONS[share.role])}
          <li class="list-row">
            <Mark size={20} />
            <div id="share-{share.id}">
              <strong>{t(`share.can.${share.role}`)}</strong>
              <p class="muted small">{users(share)} · {relativeTime(share.createdAt)}</p>
            </div>
            <Button
              size="sm"
              variant="danger"
              aria-describedby="share-{share.id}"
              onclick={() => change.run(() => revoke(share.id))}
            >
              {t('share.revoke')}
            </Button>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
</Dialog>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: var(--space-3);
  }

  .scan {
    display: grid;
    grid-template-columns: 9rem 1fr;
    align-items: center;
    gap: var(--space-3);
  }
</style>
