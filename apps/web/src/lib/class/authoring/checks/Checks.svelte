<script lang="ts">
  import { MOST_CHECKS } from '@benchroom/protocol/lesson-format';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { Button, EmptyState } from '$lib/ui';
  import { newKey, useEditor } from '../editor/editor.svelte';
  import { focusPlace } from '../editor/places';
  import { t } from '../messages';
  import CheckCard from './CheckCard.svelte';
  import { expectationOf, readingsOf } from './choices';
  import States from './States.svelte';

  const editor = useEditor();
  const { checks, steps } = $derived(editor.draft);
  const canMeasure = $derived(readingsOf(editor).length > 0);

  async function add() {
    const [id, ms] = [newKey('check'), 3000];
    const first = expectationOf('count', editor, ms);
    checks.push({ id, ms, inputs: [], expectations: first ? [first] : [] });
    steps.findLast((step) => step.kind === 'code')?.checks.push(id);
    editor.openCheck = id;
    await tick();
    focusPlace(['checks', id, 'title']);
  }
</script>

{#each checks as check, index (index)}
  {#key check.id}<CheckCard {check} {index} />{/key}
{/each}
{#if checks.length === 0}
  <div class="card" data-place="checks" tabindex="-1">
    <EmptyState
      level={3}
      icon={FlaskConical}
      title={t('checks.empty')}
      text={t(canMeasure ? 'checks.text' : 'checks.nothing')}
    >
      {#if canMeasure}<Button icon={Plus} onclick={add}>{t('checks.add')}</Button>{/if}
    </EmptyState>
  </div>
{:else}
  <div><Button icon={Plus} disabled={checks.length >= MOST_CHECKS} onclick={add}>{t('checks.add')}</Button></div>
{/if}
{#if canMeasure}<States />{/if}
