<script lang="ts">
  import { page } from '$app/state';
  import { call, me, Resource } from '$lib/app';
  import BrokenLink from '$lib/entry/BrokenLink.svelte';
  import Entry from '$lib/frame/Entry.svelte';
  import Invited from '$lib/class/people/Invited.svelte';
  import { Loaded } from '$lib/ui';

  const token = $derived(page.url.hash.slice(1));
  const found = new Resource(async () => {
    if (token) return (await Promise.all([call('readInvitation', { token }), me.refresh()]))[0];
  });
</script>

<Entry>
  {#if !token || found.refusal?.refused === 'link_expired'}
    <BrokenLink refusal={found.refusal} />
  {:else}
    <Loaded resource={found}>
      {#snippet children(invitation)}{#if invitation}<Invited {token} {invitation} />{/if}{/snippet}
    </Loaded>
  {/if}
</Entry>
