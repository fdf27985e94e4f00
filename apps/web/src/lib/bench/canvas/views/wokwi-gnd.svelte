<script lang="ts">
  import Sheet from './Sheet.svelte';
</script>

<Sheet><path d="M10.2 0v15m-9 0h18m-15 5.5h12m-8.5 5.5h5" style:stroke="var(--text)" stroke-width="2" /></Sheet>
