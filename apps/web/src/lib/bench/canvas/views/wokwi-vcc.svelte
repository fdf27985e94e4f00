<script lang="ts">
  import { attrValueLabel } from '@benchroom/circuit';
  import { language } from '$lib/app';
  import Sheet from './Sheet.svelte';
  import type { ViewProps } from './view';

  let { part }: ViewProps = $props();
</script>

<Sheet>
  <path d="M9.6 28V11m-6 7 6-7 6 7" stroke="#e0392f" stroke-width="2" />
  <text x="9.6" y="7" font-size="8" style:fill="var(--text)">{attrValueLabel(part, 'voltage', language.locale)}</text>
</Sheet>
