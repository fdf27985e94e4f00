<script lang="ts">
  import { bodyBounds, contains, grow, onlyParts, positionsOf } from '@benchroom/circuit/scene';
  import type { ShownFinding } from '@benchroom/protocol';
  import Info from '@lucide/svelte/icons/info';
  import OctagonAlert from '@lucide/svelte/icons/octagon-alert';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Editor } from '../editing/editor.svelte';
  import { t } from '../messages';
  import { SEVERITY_COLORS, spotOf } from './marks';
  import Pinned from './Pinned.svelte';

  interface Props {
    editor: Editor;
    findings: readonly ShownFinding[];
    onfinding?: (key: string) => void;
  }

  let { editor, findings, onfinding }: Props = $props();

  const ICONS = { error: OctagonAlert, warning: TriangleAlert, info: Info };
  const { camera } = $derived(editor);

  /** Over the first part that the finding names, or else over its first hole. */
  function anchorOf(finding: ShownFinding) {
    const { parts, terminals } = spotOf(editor.scene, finding);
    const { bodies, wires } = onlyParts(editor.scene, parts.slice(0, 1));
    const [box] = bodies.map(bodyBounds);
    return box ? { x: box.x + box.width / 2, y: box.y } : (positionsOf(editor.bench, terminals)[0] ?? wires[0]?.from);
  }

  const badges = $derived(
    findings.flatMap((finding, index) => {
      const at = anchorOf(finding);
      return at ? [{ finding, at, number: index + 1 }] : [];
    }),
  );
  const view = $derived(grow({ x: 0, y: 20, width: camera.width, height: camera.height }, -20));
</script>

{#each badges as { finding, at, number }, index (finding.key)}
  {const Icon = $derived(ICONS[finding.severity])}
  {const stacked = $derived(
    badges.slice(0, index).filter((other) => other.at.x === at.x && other.at.y === at.y).length,
  )}
  {#if contains(view, camera.toScreen(at))}
    <Pinned {camera} {at}>
      <button
        aria-label={t('mark.finding', { severity: finding.severity, number, text: finding.where })}
        style:background={SEVERITY_COLORS[finding.severity]}
        style:bottom="{10 + stacked * 32}px"
        style:pointer-events={editor.grip ? 'none' : 'auto'}
        onclick={() => onfinding?.(finding.key)}
      >
        <Icon size={16} strokeWidth={2.75} />{number}
      </button>
    </Pinned>
  {/if}
{/each}

<style>
  button {
    position: absolute;
    display: flex;
    align-items: center;
    gap: 3px;
    height: 30px;
    padding: 0 var(--space-2);
    border: 2px solid #fff;
    border-radius: var(--radius-full);
    box-shadow: var(--shadow-md);
    color: #fff;
    font-size: var(--text-sm);
    font-weight: 900;
    translate: -50% 0;
  }
</style>
