<script lang="ts">
  import ClassData from '$lib/class/records/ClassData.svelte';
  import Access from '$lib/class/teach/Access.svelte';
  import { useClass } from '$lib/class/teach/class-page';
  import Columns from '$lib/class/teach/Columns.svelte';
  import Settings from '$lib/class/teach/Settings.svelte';

  const here = useClass();
  const { class: info } = $derived(here.dashboard);
</script>

<Columns>
  <Settings {info} />
  <div class="stack"><Access {info} /><ClassData {info} /></div>
</Columns>
