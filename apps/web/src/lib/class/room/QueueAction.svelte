<!-- @component A small button with its word under its icon, so that three fit beside a name. -->
<script lang="ts">
  import type { Icon } from '$lib/ui';

  interface Props {
    icon: Icon;
    label: string;
    /** Whom it concerns, for a screen reader. */
    name: string;
    pressed?: boolean;
    onclick: () => unknown;
  }

  let { icon: Mark, label, name, pressed, onclick }: Props = $props();
</script>

<button aria-label="{label}: {name}" aria-pressed={pressed} {onclick}>
  <Mark size={18} strokeWidth={2.25} />{label}
</button>

<style>
  button {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    gap: 1px;
    min-width: var(--touch);
    height: var(--touch);
    padding-inline: 4px;
    border: 1.5px solid transparent;
    border-radius: var(--radius-sm);
    outline-offset: -2px;
    background: none;
    font-size: 0.72rem;
    font-weight: 800;
    line-height: 1.1;

    &:hover {
      background: var(--surface);
    }

    &[aria-pressed='true'] {
      border-color: var(--primary);
      background: var(--primary-soft);
      color: var(--primary);
    }
  }
</style>
