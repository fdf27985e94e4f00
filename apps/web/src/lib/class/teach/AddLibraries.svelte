<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import FileArchive from '@lucide/svelte/icons/file-archive';
  import PackagePlus from '@lucide/svelte/icons/package-plus';
  import { toBase64 } from 'lib0/buffer';
  import { Action, call, RefusedError } from '$lib/app';
  import { Button, Field, Form, Notice, takeFile, toast } from '$lib/ui';
  import { t } from './messages';
  import Panel from './Panel.svelte';

  let { onadded }: { onadded: () => Promise<void> } = $props();

  let name = $state('');
  let picker = $state<HTMLInputElement>();

  async function added() {
    await onadded();
    toast(t('librariesAdded'), { tone: 'success' });
  }

  const addUsual = new Action(() => call('addLibraries', {}).then(added));

  const addNamed = new Action(async () => {
    await call('addLibraries', { names: [name] });
    name = '';
    await added();
  });

  const addZip = new Action(async (input: HTMLInputElement) => {
    const file = takeFile(input);
    if (!file) return;
    if (file.size > LIMITS.bytes.zip) {
      throw new RefusedError({ refused: 'too_large', message: t('zipTooBig', { most: LIMITS.bytes.zip / 2 ** 20 }) });
    }
    await call('uploadLibrary', { zip: toBase64(new Uint8Array(await file.arrayBuffer())) });
    await added();
  });
</script>

<div class="stack">
  <Panel title={t('usual')} text={t('usualText')}>
    <Form action={addUsual}>
      {#snippet actions()}
        <Button type="submit" icon={PackagePlus} busy={addUsual.busy}>{t('addUsual')}</Button>
      {/snippet}
    </Form>
  </Panel>

  <Panel title={t('another')}>
    <Form action={addNamed}>
      <Field label={t('libraryName')} hint={t('libraryNameHint')} bind:value={name} required autocomplete="off" />
      {#snippet actions()}
        <Button variant="ghost" icon={FileArchive} busy={addZip.busy} onclick={() => picker?.click()}>
          {t('addZip')}
        </Button>
        <Button type="submit" busy={addNamed.busy}>{t('addNamed')}</Button>
      {/snippet}
    </Form>
    <input bind:this={picker} type="file" accept=".zip" hidden onchange={(event) => addZip.run(event.currentTarget)} />
    {#if addZip.refusal}<Notice tone="danger">{addZip.refusal.message}</Notice>{/if}
  </Panel>
</div>
