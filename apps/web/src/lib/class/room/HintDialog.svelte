<script lang="ts" module>
  import type { Mistake } from '@benchroom/protocol';
  import type { SeatAtBench } from './seats';

  /** Fixed when the dialog opens, so that the hint goes to those whom the teacher saw named. */
  export interface HintTarget {
    seats: SeatAtBench[];
    mistake?: Mistake;
  }
</script>

<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import Send from '@lucide/svelte/icons/send';
  import { Action, call, language } from '$lib/app';
  import { Button, Dialog, Field, Form, toast } from '$lib/ui';
  import { t } from './messages';
  import { headCount, labelOf, nameOf } from './seats';

  let { classId, target = $bindable() }: { classId: string; target: HintTarget | undefined } = $props();

  const seats = $derived(target?.seats ?? []);
  const count = $derived(headCount(seats));
  const names = $derived(new Intl.ListFormat(language.locale).format(seats.map(nameOf)));
  let text = $state('');

  /** From the gentlest to the answer. Only what holds for every bench is offered. */
  const suggestions = $derived.by(() => {
    const { mistake } = target ?? {};
    const findings = seats.map(({ bench }) =>
      !mistake || bench.mistakes[0]?.key === mistake.key ? bench.finding : null,
    );
    const shared = (['where', 'why', 'move'] as const).flatMap((level) => {
      const words = findings[0]?.[level];
      return words && findings.every((finding) => finding?.[level] === words) ? words : [];
    });
    return mistake ? [t('hint.check', { mistake: labelOf(mistake) }), ...shared] : shared;
  });

  const send = new Action(async () => {
    await call('hintGroup', { classId, benchIds: seats.map(({ bench }) => bench.id), text });
    toast(t('hint.sent', { count }), { tone: 'success' });
    target = undefined;
  });

  $effect(() => {
    if (target) return;
    text = '';
    send.refusal = undefined;
  });
</script>

<Dialog
  bind:open={() => target !== undefined, () => (target = undefined)}
  size="lg"
  title={seats.length === 1 ? t('hint.for', { name: names }) : t('hint.forGroup', { count })}
  description={seats.length > 1 ? names : undefined}
>
  <Form action={send}>
    <Field label={t('hint.text')} rows={3} required maxlength={LIMITS.text.hint} bind:value={text} />
    {#if suggestions.length > 0}
      <div class="suggestions" role="group" aria-label={t('hint.suggestions')}>
        <p class="eyebrow" aria-hidden="true">{t('hint.suggestions')}</p>
        {#each suggestions as words, index (index)}
          <button type="button" onclick={() => (text = words)}>{words}</button>
        {/each}
      </div>
    {/if}
    {#snippet actions()}
      <Button variant="ghost" onclick={() => (target = undefined)}>{t('cancel')}</Button>
      <Button type="submit" variant="primary" icon={Send} busy={send.busy}>{t('hint.send')}</Button>
    {/snippet}
  </Form>
</Dialog>

<style>
  .suggestions {
    display: grid;
    gap: var(--space-2);
  }

  button {
    min-height: var(--touch);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
    line-height: 1.35;
    text-align: start;

    &:hover {
      background: var(--surface-hover);
    }
  }
</style>
