<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Hand from '@lucide/svelte/icons/hand';
  import { NotMe, PersonalCode } from '$lib/account';
  import { type Action, me } from '$lib/app';
  import Title from '$lib/frame/Title.svelte';
  import { Button, Field, Form, Notice } from '$lib/ui';
  import { Joining } from './joining.svelte';
  import { t } from './messages';
  import { forgetUnfinished, keepUnfinished } from './unfinished';
  import WaitForTeacher from './WaitForTeacher.svelte';

  let { classCode, className }: { classCode: string; className: string } = $props();

  const cardName = new URLSearchParams(location.hash.slice(1)).get('name') ?? '';
  const joining = $derived(new Joining(classCode, cardName));
  const step = $derived(joining.step);
  const name = $derived(joining.name.trim());
  const plainCode = $derived(classCode.toUpperCase().replace(/\W/g, ''));
  const member = $derived(me.student?.classCode === plainCode ? me.student.person : undefined);

  $effect(() => {
    keepUnfinished({ classCode, name, step });
    return forgetUnfinished;
  });

  // Each step replaces the last, so the focus moves with it: to its field, or else to its start.
  function takeFocus(panel: HTMLElement) {
    (panel.querySelector('input') ?? panel).focus();
  }
</script>

{#snippet submit(action: Action, label: string)}
  <Button type="submit" variant="primary" size="lg" wide iconAfter={ArrowRight} busy={action.busy}>{label}</Button>
{/snippet}

{#snippet back(onclick: () => void)}
  <Button variant="ghost" icon={ArrowLeft} {onclick}>{t('back')}</Button>
{/snippet}

{#key step.at}
  <div class="stack" tabindex="-1" {@attach takeFocus}>
    {#if step.at === 'in'}
      <Title eyebrow={className} title={t('youAreIn', { name })} />
      <Form action={joining.enter}>
        <PersonalCode code={step.personalCode} />
        {#snippet actions()}{@render submit(joining.enter, t('written'))}{/snippet}
      </Form>
      <Form action={joining.undo}>
        {#snippet actions()}<Button type="submit" variant="ghost" wide busy={joining.undo.busy}>
            {t('wrongName')}
          </Button>{/snippet}
      </Form>
    {:else if step.at === 'name' && member}
      <Title eyebrow={className} title={t('welcomeBack', { name: member.name })} />
      <Form action={joining.enter}>
        {#snippet actions()}{@render submit(joining.enter, t('toBench'))}{/snippet}
      </Form>
      <NotMe size="lg" />
    {:else if step.at === 'name'}
      <Title eyebrow={className} title={t('nameTitle')} text={t(step.needsSurname ? 'addSurname' : 'nameText')} />
      {#if step.asked}<Notice tone="warning">{t(step.asked)}</Notice>{/if}
      {#if me.teacher}<Notice>{t('teacherJoins')}</Notice>{/if}
      <Form action={joining.join}>
        <Field
          label={t('yourName')}
          look="large"
          bind:value={joining.name}
          required
          maxlength={LIMITS.text.name}
          autocomplete="off"
          autocapitalize="words"
          spellcheck="false"
        />
        {#snippet actions()}{@render submit(joining.join, t('join'))}{/snippet}
      </Form>
    {:else if step.at === 'taken'}
      <Title eyebrow={className} title={t('takenTitle', { name })} text={t('takenText')} />
      <Button variant="primary" size="lg" onclick={() => (joining.step = { at: 'prove' })}>{t('thatsMe')}</Button>
      <Button size="lg" onclick={() => (joining.step = { at: 'name', needsSurname: true })}>{t('someoneElse')}</Button>
    {:else if step.at === 'prove'}
      <Title eyebrow={className} title={t('welcomeBack', { name })} text={t('proveText')} />
      {#if step.asked}<Notice tone="warning">{t(step.asked)}</Notice>{/if}
      <Form action={joining.rejoin}>
        <Field label={t('personalCode')} look="code" bind:value={joining.personalCode} required />
        {#snippet actions()}{@render submit(joining.rejoin, t('toBench'))}{/snippet}
      </Form>
      <Form action={joining.ask}>
        <p class="or muted">{t('noCode')}</p>
        {#snippet actions()}
          <Button type="submit" size="lg" wide icon={Hand} busy={joining.ask.busy}>{t('askTeacher')}</Button>
        {/snippet}
      </Form>
      {@render back(() => (joining.step = { at: cardName ? 'name' : 'taken' }))}
    {:else}
      <Title eyebrow={className} title={t('waitTitle')} text={t('waitText')} />
      <WaitForTeacher {joining} ticket={step.ticket} match={step.match} />
      {@render back(() => joining.giveUp(step.ticket))}
    {/if}
  </div>
{/key}

<style>
  .stack {
    outline: none;
    animation: rise 260ms var(--ease);
  }

  .or {
    display: flex;
    align-items: center;
    gap: var(--space-3);

    &::before,
    &::after {
      content: '';
      flex: 1;
      border-top: 1px solid var(--border);
    }
  }
</style>
