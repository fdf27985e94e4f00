<script lang="ts">
  import Sheet from './Sheet.svelte';
</script>

<Sheet>
  <path d="M8.5 22v6l-3.7 5v8M14.4 22v19M20.3 22v6l3.7 5v8" stroke="#9a9fa3" stroke-width="2" />
  <path d="M2.4 6c0-7.5 24-7.5 24 0z" fill="#565c62" />
  <rect x="2.4" y="5.5" width="24" height="17.5" rx="1" fill="#2b2f33" stroke="#565c62" stroke-width="0.6" />
  <g fill="#dfe3e6" font-size="6.5"><text x="14.4" y="13.5">TMP</text><text x="14.4" y="20.5">36</text></g>
</Sheet>
