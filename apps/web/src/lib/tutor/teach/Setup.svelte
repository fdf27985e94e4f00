<script lang="ts">
  import { DEFAULT_SCOPES, LIMITS, type RestOutput, TUTOR_SCOPES, type TutorSettings } from '@benchroom/protocol';
  import { untrack } from 'svelte';
  import Choices from '$lib/agents/teach/Choices.svelte';
  import { t as agentWords } from '$lib/agents/teach/messages';
  import { Action, call } from '$lib/app';
  import { useClass } from '$lib/class/teach/class-page';
  import Panel from '$lib/class/teach/Panel.svelte';
  import { Button, Checkbox, Field, Form, Notice, Select } from '$lib/ui';
  import { t } from './messages';

  let { saved, onsaved }: { saved: RestOutput<'getTutor'>['settings']; onsaved: () => Promise<unknown> } = $props();

  const MILLION = 1e6;
  const EXAMPLES = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com/v1' };
  const NEW: TutorSettings = {
    on: false,
    kind: 'openai',
    url: '',
    model: '',
    scopes: TUTOR_SCOPES.filter((scope) => DEFAULT_SCOPES.includes(scope)),
    speech: false,
    monthlyTokens: 20 * MILLION,
  };

  const here = useClass();
  const { classId } = here;
  const first = untrack(() => saved) ?? NEW;
  let { on, kind, url, model, scopes, speech } = $state(first);
  let millions = $state(String(first.monthlyTokens / MILLION));
  let key = $state('');
  let outcome = $state<'saved' | 'works' | 'noTools'>();
  let testing = $state(false);

  const keyStays = $derived(saved?.hasKey && saved.url === url.trim() && saved.kind === kind);
  const kinds = $derived((['openai', 'anthropic'] as const).map((value) => ({ value, label: t(`kind.${value}`) })));
  const choices = $derived(
    TUTOR_SCOPES.map((id) => ({
      id,
      name: id === 'hint' ? t('scope.hint') : agentWords(`scope.${id}`),
      hint: id === 'hint' ? undefined : agentWords(`scope.${id}.hint`),
      fixed: id === 'read',
    })),
  );

  const save = new Action(async () => {
    outcome = undefined;
    const monthlyTokens = Math.round(Number(millions) * MILLION);
    const settings = { on, kind, url, model, scopes, speech, monthlyTokens };
    url = (await call('setTutor', { classId, ...settings, key: key || undefined })).settings?.url ?? url;
    key = '';
    await onsaved();
    if (testing) outcome = (await call('testTutor', { classId })).callsTools ? 'works' : 'noTools';
    else outcome = 'saved';
  });

  const forgetKey = new Action(async () => {
    if (!saved) return;
    const { hasKey, ...settings } = saved;
    await call('setTutor', { classId, ...settings, key: '' });
    await onsaved();
  });
</script>

<Panel title={t('title')} text={t('text')}>
  <Form action={save}>
    <Checkbox label={t('on')} hint={t('onHint')} bind:checked={on} />
    {#if on && !here.dashboard.class.agents}<Notice tone="warning">{t('agentsOff')}</Notice>{/if}
    <Select label={t('kind')} bind:value={kind} options={kinds} />
    <Field
      label={t('url')}
      hint={t(`url.${kind}`, { example: EXAMPLES[kind] })}
      bind:value={url}
      inputmode="url"
      required
      spellcheck={false}
      autocapitalize="none"
      maxlength={LIMITS.text.url}
    />
    <Field
      label={t('model')}
      hint={t('modelHint')}
      bind:value={model}
      required
      autocomplete="off"
      spellcheck={false}
      autocapitalize="none"
      maxlength={LIMITS.tutor.modelName}
    />
    <!-- "new-password" keeps a browser from filling in the teacher's own, which would go to the provider. -->
    <Field
      label={t('key')}
      hint={t(keyStays ? 'keyKept' : saved?.hasKey ? 'keyDropped' : 'keyHint')}
      error={forgetKey.refusal?.message}
      bind:value={key}
      type="password"
      autocomplete="new-password"
      maxlength={LIMITS.tutor.key}
    />
    {#if keyStays}
      <div><Button size="sm" busy={forgetKey.busy} onclick={() => forgetKey.run()}>{t('forgetKey')}</Button></div>
    {/if}
    <Field
      label={t('limit')}
      hint={t('limitHint')}
      bind:value={millions}
      type="number"
      required
      min={0}
      max={LIMITS.tutor.mostMonthlyTokens / MILLION}
      step="any"
    />
    <Choices legend={agentWords('scopes')} options={choices} bind:chosen={scopes} />
    <hr />
    <Checkbox label={t('speech')} hint={t('speechHint')} bind:checked={speech} />
    {#if outcome}<Notice tone={outcome === 'noTools' ? 'warning' : 'success'}>{t(outcome)}</Notice>{/if}
    {#snippet actions()}
      <Button type="submit" variant="primary" busy={save.busy && !testing} onclick={() => (testing = false)}>
        {t('save')}
      </Button>
      <Button type="submit" busy={save.busy && testing} onclick={() => (testing = true)}>{t('test')}</Button>
    {/snippet}
  </Form>
</Panel>

<style>
  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--border);
  }
</style>
