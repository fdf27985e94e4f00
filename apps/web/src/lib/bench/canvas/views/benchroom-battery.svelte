<script lang="ts">
  import { attrValueLabel } from '@benchroom/circuit';
  import { language } from '$lib/app';
  import Sheet from './Sheet.svelte';
  import type { ViewProps } from './view';

  let { part }: ViewProps = $props();
</script>

<Sheet>
  <path d="M170 28c12 0 8 10.4 20 10.4" stroke="#e0392f" stroke-width="3" />
  <path d="M170 68c12 0 8-10.4 20-10.4" stroke="#50565b" stroke-width="3" />
  <path d="M189 38.4h3M189 57.6h3" stroke="#b4b9bd" stroke-width="2" />
  <rect x="0.5" y="0.5" width="171" height="95" rx="8" fill="#26292c" stroke="#596066" />
  {#each [0, 180] as turn (turn)}
    <g transform="rotate({turn} 86 48)">
      <rect x="152" y="20" width="9" height="14" rx="2" fill="#c3c8cc" />
      <rect x="12" y="8" width="143" height="38" rx="5" fill="#1f7a72" />
      <path d="M118 8h32a5 5 0 0 1 5 5v28a5 5 0 0 1-5 5h-32z" fill="#e9b949" />
      <path d="M17 14h133" stroke="#fff4" stroke-width="4" />
      <path d="M131 28h12m-6-6v12" stroke="#33260a" stroke-width="2.5" />
      <path d="M22 28h11" stroke="#fff" stroke-width="2.5" />
    </g>
  {/each}
  <rect x="58" y="35" width="56" height="26" rx="5" fill="#f8f6ef" />
  <text x="86" y="54" font-size="16" fill="#26292c">{attrValueLabel(part, 'voltage', language.locale)}</text>
</Sheet>
