<script lang="ts">
  import type { Standing, WorkState } from '@benchroom/protocol';
  import Circle from '@lucide/svelte/icons/circle-dashed';
  import Slash from '@lucide/svelte/icons/circle-slash';
  import Clock from '@lucide/svelte/icons/clock-alert';
  import Inbox from '@lucide/svelte/icons/inbox';
  import Message from '@lucide/svelte/icons/message-square-check';
  import Alert from '@lucide/svelte/icons/triangle-alert';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { Badge, type Icon, type Tone } from '$lib/ui';
  import { t } from './messages';

  const LOOKS: Record<WorkState, { tone: Tone; icon: Icon }> = {
    not_started: { tone: 'neutral', icon: Circle },
    working: { tone: 'neutral', icon: Wrench },
    missing: { tone: 'danger', icon: Clock },
    handed_in: { tone: 'info', icon: Inbox },
    returned: { tone: 'success', icon: Message },
    unreadable: { tone: 'warning', icon: Alert },
    excused: { tone: 'neutral', icon: Slash },
  };

  let { standing }: { standing: Standing } = $props();
</script>

<Badge {...LOOKS[standing.state]}>{t(`state.${standing.state}`)}</Badge>
{#if standing.handIn?.late}<Badge tone="warning" icon={Clock}>{t('late')}</Badge>{/if}
