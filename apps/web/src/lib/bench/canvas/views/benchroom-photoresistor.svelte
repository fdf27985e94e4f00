<script lang="ts">
  import Sheet from './Sheet.svelte';
</script>

<Sheet>
  <path d="M8.5 18v9l-3.7 5v9M20.3 18v9l3.7 5v9" stroke="#9a9fa3" stroke-width="2" />
  <rect x="2.4" y="2.5" width="24" height="20.5" rx="9.5" fill="#a8481f" />
  <rect x="2.4" y="0.5" width="24" height="20" rx="9.5" fill="#f1dfc2" stroke="#c2622f" />
  <path
    d="M10 4.5h8a1.5 1.5 0 0 1 0 3h-7.2a1.5 1.5 0 0 0 0 3H18a1.5 1.5 0 0 1 0 3h-7.2a1.5 1.5 0 0 0 0 3H19"
    stroke="#cf4a1d"
    stroke-width="1.3"
  />
  <path d="M5.8 10.5h0M23 10.5h0" stroke="#8b9096" stroke-width="2.6" />
</Sheet>
