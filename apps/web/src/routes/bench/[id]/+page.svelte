<script lang="ts">
  import { page } from '$app/state';
  import { Gate } from '$lib/account';
  import BenchLoader from '$lib/bench/workbench/BenchLoader.svelte';
</script>

<Gate>
  {#key page.params.id}<BenchLoader benchId={page.params.id ?? ''} />{/key}
</Gate>
