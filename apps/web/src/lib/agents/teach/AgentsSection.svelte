<script lang="ts">
  import { call, Resource } from '$lib/app';
  import { Controls } from '$lib/class/room/controls.svelte';
  import { useClass } from '$lib/class/teach/class-page';
  import Columns from '$lib/class/teach/Columns.svelte';
  import Panel from '$lib/class/teach/Panel.svelte';
  import { Checkbox, CopyField, Lockable } from '$lib/ui';
  import AuditLog from './AuditLog.svelte';
  import Grants from './Grants.svelte';
  import { keepFresh } from './keep-fresh.svelte';
  import { t } from './messages';
  import NewAgent from './NewAgent.svelte';
  import Pseudonyms from './Pseudonyms.svelte';
  import { mcpUrl } from './setups';

  const RULES = ['agents', 'agentConsent', 'agentNames'] as const;

  const here = useClass();
  const { classId } = here;
  const controls = new Controls(() => here.dashboard.class);
  const grants = keepFresh(new Resource(async () => (await call('listGrants', { classId })).grants));
</script>

<Columns>
  <Lockable locked={here.locked}><NewAgent onmade={grants.reload} /></Lockable>
  <div class="stack">
    <Grants {grants} />
    <Panel title={t('oauth')} text={t('oauthText')}>
      <CopyField label={t('mcpUrl')} value={mcpUrl()} />
    </Panel>
  </div>
  <div class="stack">
    <Panel title={t('rules')}>
      {#each RULES as rule (rule)}
        <Checkbox
          label={t(`rule.${rule}`)}
          hint={t(`rule.${rule}.hint`)}
          disabled={here.locked}
          bind:checked={() => controls.now[rule], (on) => controls.set({ [rule]: on })}
        />
      {/each}
    </Panel>
    <Pseudonyms />
  </div>
</Columns>
<AuditLog />
