<script lang="ts">
  import type { Person } from '@benchroom/protocol';
  import { Avatar, Button } from '$lib/ui';
  import { attendance } from './attendance.svelte';
  import { t } from './messages';
  import NotMe from './NotMe.svelte';

  let { person }: { person: Person } = $props();
</script>

<svelte:head><title>{t('stillYou')}</title></svelte:head>

<main class="mat">
  <div class="card stack">
    <Avatar {person} size={84} />
    <h1>{t('stillYou')}</h1>
    <p class="muted">{t('stillYouText', { name: person.name })}</p>
    <Button variant="primary" size="lg" wide onclick={() => attendance.confirm(person.id)}>
      {t('yesMe', { name: person.name })}
    </Button>
    <NotMe size="lg" />
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 100dvh;
    padding: var(--space-4);
  }

  .card {
    align-items: center;
    width: min(26rem, 100%);
    padding: var(--space-6);
    box-shadow: var(--shadow-lg);
    text-align: center;
    overflow-wrap: anywhere;
    animation: rise 300ms var(--ease);
  }
</style>
