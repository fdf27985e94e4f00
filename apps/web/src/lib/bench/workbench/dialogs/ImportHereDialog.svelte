<script lang="ts">
  import { operate } from '$lib/bench/history/operate';
  import ImportDialog from '$lib/bench/project/ImportDialog.svelte';
  import { getWorkbench } from '../workbench.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { bench, live } = getWorkbench();
</script>

<ImportDialog
  bind:open={() => true, onclose}
  classId={bench.state.classId}
  onreplace={async (project) => {
    // Edits on their way go first, so that undoing the import brings them back too.
    await bench.session.whenSaved();
    await operate(bench.ids.benchId, { op: 'import', ...project });
    live.stop();
  }}
/>
