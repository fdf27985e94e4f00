<script lang="ts">
  import { ownValue } from '@benchroom/circuit';
  import { COMMENT_SLOT } from '@benchroom/protocol/lesson-format';
  import Code from '@lucide/svelte/icons/code';
  import Copy from '@lucide/svelte/icons/copy';
  import CodeField from '$lib/bench/editor/CodeField.svelte';
  import { useClass } from '$lib/class/teach/class-page';
  import { Button, EmptyState } from '$lib/ui';
  import { t } from '../messages';
  import Card from './Card.svelte';
  import { useEditor } from './editor.svelte';
  import Halves from './Halves.svelte';
  import WordsField from './WordsField.svelte';

  const editor = useEditor();
  const here = useClass();
  const { starter, solution } = $derived(editor.draft);
  const names = $derived(Object.keys({ ...solution, ...starter }));
  const slots = $derived.by(() => {
    const code = [...Object.values(starter), ...Object.values(solution)].join('\n');
    return [...new Set([...code.matchAll(COMMENT_SLOT)].map(([, key = '']) => key))];
  });
</script>

{#each names as name (name)}
  {const solved = $derived(ownValue(solution, name) ?? '')}
  <Card title={name} text={t('code.text')} place="starter">
    {#snippet actions()}
      <Button size="sm" icon={Copy} onclick={() => editor.remove(() => (starter[name] = solved), t('code.copied'))}>
        {t('code.copy')}
      </Button>
    {/snippet}
    <Halves>
      <CodeField
        {name}
        label={t('code.starter')}
        readonly={here.locked}
        bind:value={() => ownValue(starter, name) ?? '', (text) => (starter[name] = text)}
      />
      <CodeField {name} label={t('code.solution')} hint={t('code.solution.hint')} readonly value={solved} />
    </Halves>
  </Card>
{:else}
  <div class="card"><EmptyState level={3} icon={Code} title={t('code.empty')} text={t('code.empty.text')} /></div>
{/each}

{#if slots.length > 0}
  <Card title={t('code.comments')} text={t('code.comments.text')}>
    {#each slots as key (key)}<WordsField label={key} at={['comments', key]} maxlength={200} />{/each}
  </Card>
{/if}
