<!-- @component A bench in a few plain shapes, light enough to draw hundreds. It fills its parent. -->
<script lang="ts">
  import { attrSpec, categoryOf, type Part, partBounds, PITCH, shapeOf } from '@benchroom/circuit';
  import {
    bodyOf,
    boxAround,
    colorOf,
    cornersOf,
    grow,
    isBase,
    isBreadboard,
    isJumper,
    type Lead,
    leadsOf,
    lookOf,
    paint,
    placement,
    xy,
  } from '@benchroom/circuit/scene';

  let { parts, label }: { parts: readonly Part[]; label?: string } = $props();

  const ROWS = ['1t.a', '1t.b', '1t.c', '1t.d', '1t.e', '1b.f', '1b.g', '1b.h', '1b.i', '1b.j'];

  const bench = $derived({ parts });
  const drawn = $derived(parts.filter((part) => categoryOf(part) !== 'label'));
  const bases = $derived([
    ...drawn.filter(isBreadboard),
    ...drawn.filter((part) => isBase(part) && !isBreadboard(part)),
  ]);
  const components = $derived(drawn.filter((part) => !isBase(part) && !isJumper(part)));
  const legs = $derived(components.flatMap((part) => leadsOf(bench, part)).filter((lead) => lead.to));
  const jumpers = $derived(drawn.filter(isJumper).map((part) => ({ part, ends: leadsOf(bench, part) })));
  const points = $derived([
    ...[...bases, ...components].flatMap((part) => cornersOf(partBounds(part))),
    ...jumpers.flatMap(({ ends }) => ends.map((end) => end.tip)),
  ]);
  const box = $derived(grow(boxAround(points.length > 0 ? points : [{ x: 0, y: 0 }]), 24));

  /** Each row is one dashed line. */
  function holeRows(part: Part): string {
    const { pins, width } = shapeOf(part);
    const firsts = ROWS.flatMap((name) => pins.get(name) ?? []);
    return firsts.map((first) => `M${xy(first)}H${width - first.x + PITCH / 2}`).join('');
  }

  function arc([first, second]: Lead[]): string {
    if (!first || !second) return '';
    const [from, to] = [first.tip, second.tip];
    const lift = Math.min(40, Math.abs(from.x - to.x) / 4);
    return `M${xy(from)}Q${xy({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - lift })} ${xy(to)}`;
  }
</script>

{#snippet body(part: Part)}
  {const { tint, round } = $derived(lookOf(part))}
  {const shape = $derived(round ? grow(bodyOf(part), 2) : bodyOf(part))}
  <g transform={placement(part)}>
    <rect
      {...shape}
      rx={round ? Math.min(shape.width, shape.height) / 2 : 8}
      fill={attrSpec(part.type, 'color') && round ? paint(colorOf(part)) : tint}
      stroke="#0003"
      stroke-width="2"
    />
    {#if isBreadboard(part)}
      <path d={holeRows(part)} stroke="#c4bfb0" stroke-width="3.6" stroke-dasharray="3.6 6" />
    {:else if part.type === 'wokwi-arduino-uno'}
      <path d="M82 4h180v10H82zM126 187h134v10H126zM124 128h136v28H124zM10 150h50v34H10z" fill="#1f2326" />
      <path d="M0 36h58v44H0z" fill="#c3c8cc" />
    {/if}
  </g>
{/snippet}

<svg viewBox="{xy(box)} {box.width} {box.height}" fill="none" role={label ? 'img' : 'presentation'} aria-label={label}>
  {#each bases as part (part.id)}{@render body(part)}{/each}
  <path d={legs.map(({ root, tip }) => `M${xy(root)}L${xy(tip)}`).join('')} stroke="#8b9096" stroke-width="4" />
  {#each components as part (part.id)}{@render body(part)}{/each}
  {#each jumpers as { part, ends } (part.id)}
    <path
      d={arc(ends)}
      stroke={paint(colorOf(part) === 'black' ? '#596066' : colorOf(part))}
      stroke-width="6"
      stroke-linecap="round"
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
