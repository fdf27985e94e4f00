<script lang="ts">
  import type { DraftState } from '@benchroom/protocol';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { Badge } from '$lib/ui';
  import { t } from './messages';

  let { status }: { status: DraftState['status'] } = $props();

  const LOOKS = {
    draft: { tone: 'neutral', icon: CircleDashed },
    published: { tone: 'success', icon: CircleCheck },
    changed: { tone: 'warning', icon: Pencil },
  } as const;
</script>

<Badge {...LOOKS[status]}>{t(`status.${status}`)}</Badge>
