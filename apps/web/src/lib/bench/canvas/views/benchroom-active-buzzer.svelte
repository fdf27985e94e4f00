<script lang="ts">
  import Sheet from './Sheet.svelte';
  import type { ViewProps } from './view';
  import Buzzer from './wokwi-buzzer.svelte';

  let props: ViewProps = $props();
</script>

<Buzzer {...props} />
<!-- Active buzzers come with a paper seal. -->
<Sheet>
  <circle cx="32" cy="40" r="19" fill="#f4f2ec" />
  <path d="M38 40h8m-4-4v8" stroke="#b3261e" stroke-width="2" />
  <path d="M20 37h4l5-4v14l-5-4h-4z" fill="#33373b" />
</Sheet>
