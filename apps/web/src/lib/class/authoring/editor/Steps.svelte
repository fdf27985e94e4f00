<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Code from '@lucide/svelte/icons/code';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import { tick } from 'svelte';
  import { Button } from '$lib/ui';
  import { t } from '../messages';
  import { newKey, useEditor } from './editor.svelte';
  import { focusPlace } from './places';
  import StepCard from './StepCard.svelte';

  const editor = useEditor();

  async function add(kind: 'read' | 'code' | 'test') {
    const { steps } = editor.draft;
    const id = newKey(kind);
    const beforeTest = steps.findLastIndex((step) => step.kind !== 'test') + 1;
    steps.splice(
      kind === 'test' ? steps.length : beforeTest,
      0,
      kind === 'code' ? { id, kind, checks: [] } : { id, kind },
    );
    await tick();
    focusPlace(['steps', id, 'title']);
  }
</script>

<p class="muted" data-place="steps" tabindex="-1">{t('steps.text')}</p>
{#each editor.draft.steps as step, index (editor.draft.steps.findIndex(({ id }) => id === step.id) === index ? step.id : index)}
  <StepCard {step} {index} />
{/each}
<div class="row">
  <Button icon={BookOpen} onclick={() => add('read')}>{t('steps.addRead')}</Button>
  <Button icon={Code} onclick={() => add('code')}>{t('steps.addCode')}</Button>
  {#if !editor.draft.steps.some(({ kind }) => kind === 'test')}
    <Button icon={FlaskConical} onclick={() => add('test')}>{t('steps.addTest')}</Button>
  {/if}
</div>
