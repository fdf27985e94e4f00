<script lang="ts">
  import { Gate } from '$lib/account';
  import HistoryPage from '$lib/bench/history/HistoryPage.svelte';

  let { params } = $props();
</script>

<Gate>
  {#key params.id}<HistoryPage benchId={params.id} />{/key}
</Gate>
