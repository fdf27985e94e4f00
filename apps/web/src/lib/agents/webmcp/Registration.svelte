<script lang="ts">
  import type { ListedTool } from '@benchroom/protocol';
  import Plug from '@lucide/svelte/icons/plug-zap';
  import { goto } from '$app/navigation';
  import { call, refusalOf, Resource } from '$lib/app';
  import { Badge } from '$lib/ui';
  import type { Host, Target } from './host';
  import { t } from './messages';

  let { host, target }: { host: Host; target: Target } = $props();

  const listing = new Resource(() =>
    'benchId' in target ? call('listBenchTools', target) : call('listClassTools', target),
  );
  let connected = $state(false);

  /** A host drops the message of what is thrown, so every refusal is a result. */
  async function execute(tool: string, input: unknown, signal?: AbortSignal): Promise<object> {
    const calling =
      'benchId' in target
        ? call('callBenchTool', { benchId: target.benchId, tool, input }, signal)
        : call('callClassTool', { classId: target.classId, tool, input }, signal);
    try {
      const { navigate, ...result } = (await calling).result;
      // Leaving takes the tool away, so its result goes first.
      if (typeof navigate === 'string') setTimeout(() => void goto(navigate));
      return result;
    } catch (error) {
      return refusalOf(error);
    }
  }

  function register(tool: ListedTool, signal: AbortSignal): Promise<void> {
    // WebMCP does not know destructiveHint.
    const annotations = {
      ...tool.annotations,
      untrustedContentHint: true,
      consequentialHint: tool.annotations.destructiveHint === true,
    };
    return host.registerTool(
      { ...tool, annotations, execute: (input, options) => execute(tool.name, input, options?.signal) },
      { signal },
    );
  }

  $effect(() => {
    const tools = listing.value?.tools ?? [];
    const leaving = new AbortController();
    const { signal } = leaving;
    Promise.all(tools.map((tool) => register(tool, signal))).then(
      () => signal.aborted || (connected = tools.length > 0),
      (error: unknown) => {
        if (!signal.aborted) console.error(error);
        leaving.abort();
      },
    );
    return () => {
      connected = false;
      leaving.abort();
    };
  });
</script>

{#if connected}
  <span role="status" title={t('connected')}>
    <Badge tone="agent" icon={Plug}><span class="words">{t('connected')}</span></Badge>
  </span>
{/if}

<style>
  span {
    display: flex;
  }

  /* Beside a browser's agent panel the page is narrow, and the bench comes first. */
  @media (max-width: 1299px) {
    .words {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
