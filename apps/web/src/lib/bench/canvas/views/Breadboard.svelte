<script lang="ts">
  import { breadboardArt } from '@benchroom/circuit/scene';
  import Sheet from './Sheet.svelte';
  import type { ViewProps } from './view';

  let { part }: ViewProps = $props();

  const { rects, paths, texts } = $derived(breadboardArt(part));
</script>

<Sheet>
  {#each rects as rect, index (index)}<rect {...rect} />{/each}
  {#each paths as path, index (index)}<path {...path} />{/each}
  {#each texts as { text, attributes }, index (index)}<text {...attributes}>{text}</text>{/each}
</Sheet>
