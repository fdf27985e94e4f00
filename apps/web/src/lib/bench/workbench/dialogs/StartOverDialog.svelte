<script lang="ts">
  import { t as authoring } from '$lib/class/authoring/bench/messages';
  import { Confirm } from '$lib/ui';
  import { t } from '../messages';
  import { getWorkbench } from '../workbench.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { bench, steps, live } = getWorkbench();

  function startOver() {
    live.stop();
    bench.session.startOver();
    steps.goTo(0);
  }
</script>

<Confirm
  bind:open={() => true, onclose}
  title={t('startOver.title')}
  description={bench.state.lessonChanged ? authoring('newer.confirm') : t('startOver.text')}
  confirm={t('startOver')}
  onconfirm={startOver}
/>
