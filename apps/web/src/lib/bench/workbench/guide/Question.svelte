<script lang="ts">
  import type { LessonView } from '@benchroom/protocol';
  import { Button } from '$lib/ui';
  import { t } from '../messages';
  import Prose from '../Prose.svelte';

  let { question }: { question: LessonView['question'] } = $props();
  let revealed = $state(false);
</script>

<Prose text={question.text} />
{#if question.answer}
  <div>
    <Button size="sm" aria-expanded={revealed} onclick={() => (revealed = !revealed)}>
      {t(revealed ? 'question.hide' : 'question.reveal')}
    </Button>
  </div>
{/if}
{#if revealed}<Prose text={question.answer} />{/if}
