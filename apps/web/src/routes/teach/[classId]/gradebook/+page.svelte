<script lang="ts">
  import Gradebook from '$lib/class/marks/Gradebook.svelte';
</script>

<Gradebook />
