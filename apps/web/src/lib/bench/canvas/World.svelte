<!-- @component Everything that pans and zooms with the bench. -->
<script lang="ts">
  import type { Command, PartOutputs, Terminal } from '@benchroom/circuit';
  import type { ShownFinding } from '@benchroom/protocol';
  import type { Editor } from './editing/editor.svelte';
  import { withPart } from './editing/grip';
  import Ghost from './marks/Ghost.svelte';
  import HandMarks from './marks/HandMarks.svelte';
  import { colorOfPerson, SEVERITY_COLORS, spotOf } from './marks/marks';
  import NetGlow from './marks/NetGlow.svelte';
  import Outline from './marks/Outline.svelte';
  import Phantom from './marks/Phantom.svelte';
  import { type Partner, pointerTo, type Target } from './props';
  import Drawing from './scene/Drawing.svelte';
  import Layer from './scene/Layer.svelte';
  import LiveLayer from './scene/LiveLayer.svelte';

  interface Props {
    editor: Editor;
    outputs: PartOutputs | undefined;
    findings: readonly ShownFinding[];
    ghost: readonly Command[] | undefined;
    partners: readonly Partner[];
    probe: Target | null | undefined;
    /** The hole or pin that is pointed at. */
    pointed: Terminal | undefined;
  }

  let { editor, outputs, findings, ghost, partners, probe, pointed }: Props = $props();

  const { scene, shown, grip, plan, selection } = $derived(editor);
  const inputs = $derived(editor.host.inputs);
  const lit = $derived(grip?.kind === 'part' ? (plan?.targets ?? []) : pointed ? [pointed] : []);
</script>

<div data-world aria-hidden="true" style:transform={editor.camera.transform}>
  <Drawing scene={shown} atRest={scene} {outputs} {inputs} lifted={grip?.part.id} faint={grip && grip.kind !== 'part'}>
    <LiveLayer><NetGlow {scene} nets={editor.nets} terminals={lit} /></LiveLayer>
    <Layer apart>
      {#if selection && !grip}<Outline {scene} {...pointerTo(selection)} color="#2f7df0" />{/if}
      <!-- Under the legs, whose + and − signs matter most when something is wrong. -->
      {#each plan ? [] : findings as finding (finding.key)}
        <Outline {scene} {...spotOf(scene, finding)} color={SEVERITY_COLORS[finding.severity]} dashed />
      {/each}
    </Layer>
  </Drawing>
  <LiveLayer>
    {#if plan}
      <HandMarks scene={shown} {plan} />
    {/if}
    {#if probe}<Outline {scene} {...pointerTo(probe)} color="#d6249f" />{/if}
  </LiveLayer>
  {#if ghost}<Ghost {scene} commands={ghost} />{/if}
  {#each partners as { id, person, presence: { carrying } } (id)}
    {#if carrying}
      <Phantom {scene} bench={withPart(scene.bench, carrying)} parts={[carrying.id]} color={colorOfPerson(person)} />
    {/if}
  {/each}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
    pointer-events: none;
    /* Panning slides the painted bench. Naming `transform` here would blur it on zooming in. */
    will-change: opacity;
  }
</style>
