<!-- @component Hands the device over to someone other than the student who is signed in. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { Action } from '$lib/app';
  import { Button, Notice } from '$lib/ui';
  import { t } from './messages';
  import { handOver } from './session';

  let look: Pick<ComponentProps<typeof Button>, 'size'> = $props();
  const leave = new Action(handOver);
</script>

<Button {...look} wide busy={leave.busy} onclick={() => leave.run()}>{t('notMe')}</Button>
{#if leave.refusal}<Notice tone="danger">{leave.refusal.message}</Notice>{/if}
