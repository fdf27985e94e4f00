<script lang="ts">
  import Staff from '$lib/class/people/Staff.svelte';
  import Students from '$lib/class/people/Students.svelte';
</script>

<div class="people"><Students /><Staff /></div>

<style>
  .people {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 25rem;
    align-items: start;
    gap: var(--space-4);

    @media (width < 64rem) {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
