<script lang="ts">
  import { call, Resource } from '$lib/app';
  import Page from '$lib/frame/Page.svelte';
  import Title from '$lib/frame/Title.svelte';
  import AddLibraries from '$lib/class/teach/AddLibraries.svelte';
  import Columns from '$lib/class/teach/Columns.svelte';
  import Compiler from '$lib/class/teach/Compiler.svelte';
  import { t } from '$lib/class/teach/messages';
  import Panel from '$lib/class/teach/Panel.svelte';
  import Rows from '$lib/class/teach/Rows.svelte';
  import { Badge, Button, Confirm, Loaded } from '$lib/ui';

  const compiler = new Resource(() => call('getCompiler', {}));
  const libraries = new Resource(async () => (await call('listLibraries', {})).libraries);
  let removing = $state('');

  // The compiler brings libraries with it.
  $effect(() => {
    if (compiler.value?.state !== 'installing') return;
    const timer = setTimeout(() => compiler.reload().then(libraries.reload), 1000);
    return () => clearTimeout(timer);
  });
</script>

<Page home="/teach" back={{ href: '/teach', label: t('allClasses') }}>
  <Title title={t('libraries')} text={t('librariesText')} />
  {#if compiler.value}<Compiler status={compiler.value} onretry={compiler.reload} />{/if}
  <Columns>
    <Panel title={t('installed')}>
      <Loaded resource={libraries}>
        {#snippet children(items)}
          <Rows {items} describe={({ name, version }) => ({ key: name, name, note: version })}>
            {#snippet action({ name, bundled })}
              {#if bundled}
                <Badge>{t('bundled')}</Badge>
              {:else}
                <Button
                  variant="danger"
                  size="sm"
                  aria-label={t('removeNamed', { name })}
                  onclick={() => (removing = name)}
                >
                  {t('remove')}
                </Button>
              {/if}
            {/snippet}
          </Rows>
        {/snippet}
      </Loaded>
    </Panel>
    <AddLibraries onadded={libraries.reload} />
  </Columns>
</Page>

<Confirm
  bind:open={() => removing !== '', () => (removing = '')}
  title={t('removeNamed', { name: removing })}
  description={t('removeText')}
  confirm={t('remove')}
  danger
  onconfirm={() => call('removeLibrary', { name: removing }).then(libraries.reload)}
/>
