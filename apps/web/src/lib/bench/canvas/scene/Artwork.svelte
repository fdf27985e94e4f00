<!-- @component A part's view, which is fetched when the first part of its type is drawn. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import type { ViewProps } from '../views/view';

  const VIEWS = import.meta.glob<Component<ViewProps>>('../views/{wokwi,board,benchroom}-*.svelte', {
    import: 'default',
  });
  const loaded = new SvelteMap<string, Component<ViewProps>>();
</script>

<script lang="ts">
  import { isBreadboard } from '@benchroom/circuit/scene';
  import Breadboard from '../views/Breadboard.svelte';
  import Unknown from '../views/Unknown.svelte';

  let props: ViewProps = $props();

  const type = $derived(props.part.type);
  const load = $derived(VIEWS[`../views/${type}.svelte`]);
  let failed = $state(false);
  const plain = $derived(isBreadboard(props.part) ? Breadboard : Unknown);
  const View = $derived(loaded.get(type) ?? (load && !failed ? undefined : plain));

  $effect(() => {
    const wanted = type;
    if (loaded.has(wanted)) return;
    // Offline, a view that was never fetched cannot come. A labelled box still lets the work go on.
    load?.().then(
      (view) => loaded.set(wanted, view),
      () => (failed = true),
    );
  });
</script>

<View {...props} />
