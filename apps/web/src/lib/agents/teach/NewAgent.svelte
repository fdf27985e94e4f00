<script lang="ts">
  import { SCOPES, seatsOf } from '@benchroom/protocol';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import { Action, call, language, Resource } from '$lib/app';
  import { hasBench, nameOf, sorted } from '$lib/class/room/seats';
  import { useClass } from '$lib/class/teach/class-page';
  import Panel from '$lib/class/teach/Panel.svelte';
  import { Button, Form, Select } from '$lib/ui';
  import AgentToken from './AgentToken.svelte';
  import Choices from './Choices.svelte';
  import { t } from './messages';
  import { firstTerms, grantableClasses } from './terms';
  import TermsFields from './TermsFields.svelte';

  let { onmade }: { onmade: () => unknown } = $props();

  const here = useClass();
  const classes = new Resource(grantableClasses);

  let terms = $state(firstTerms());
  let reach = $state<'class' | 'classes' | 'bench'>('class');
  let otherClassIds = $state<string[]>([]);
  let benchId = $state<string>();
  let made = $state.raw<{ name: string; token: string }>();

  const others = $derived((classes.value ?? []).filter(({ id }) => id !== here.classId));
  const benches = $derived(
    sorted(seatsOf(here.dashboard.tiles), 'name', language.locale)
      .filter(hasBench)
      .map((seat) => ({ value: seat.bench.id, label: `${nameOf(seat)} · ${seat.bench.title}` })),
  );
  const reaches = $derived(
    (['class', 'classes', 'bench'] as const)
      .filter(
        (each) => ({ class: true, classes: others.length > 0, bench: benches.length > 0 })[each] || each === reach,
      )
      .map((value) => ({ value, label: t(`reach.${value}`) })),
  );
  const offered = $derived(SCOPES.filter((scope) => reach !== 'bench' || scope !== 'author'));

  function setReach(value: typeof reach) {
    reach = value;
    benchId = benches[0]?.value;
  }

  const create = new Action(async () => {
    made = await call('createGrant', {
      classId: here.classId,
      ...terms,
      scopes: offered.filter((scope) => terms.scopes.includes(scope)),
      ...{ class: {}, classes: { otherClassIds }, bench: { benchId } }[reach],
    });
    terms = firstTerms();
    await onmade();
  });
</script>

<Panel title={t('newAgent')} text={t('newAgentText')}>
  <Form action={create}>
    <TermsFields bind:terms {offered}>
      <Select label={t('reach')} bind:value={() => reach, setReach} options={reaches} />
      {#if reach === 'classes'}
        <Choices legend={t('otherClasses')} options={others} bind:chosen={otherClassIds} />
      {:else if reach === 'bench'}
        <Select label={t('bench')} bind:value={benchId} options={benches} />
      {/if}
    </TermsFields>
    {#snippet actions()}
      <Button type="submit" variant="primary" icon={KeyRound} busy={create.busy}>{t('makeToken')}</Button>
    {/snippet}
  </Form>
</Panel>

{#if made}<AgentToken name={made.name} token={made.token} onclose={() => (made = undefined)} />{/if}
