<script lang="ts">
  import { categoryOf } from '@benchroom/circuit';
  import type { LessonSummary } from '@benchroom/protocol';
  import PartPicture from '$lib/bench/canvas/PartPicture.svelte';
  import { COVERS } from './covers';

  interface Props {
    chapter: {
      number: number;
      lesson: { cover?: string; kit: Pick<LessonSummary['kit'][number], 'type' | 'attrs'>[] };
    };
  }

  let { chapter }: Props = $props();

  const HUES = [48, 24, 150, 255, 110, 200, 340];

  const cover = $derived(COVERS.get(chapter.lesson.cover ?? ''));
  // Loose parts give away nothing of how they are wired.
  const parts = $derived(chapter.lesson.kit.filter((part) => categoryOf(part) === 'component').slice(0, 3));
</script>

<div class="mat" style:--hue={HUES[chapter.number % HUES.length]}>
  {#if cover}
    <img src={cover} alt="" />
  {:else}
    <div class="parts">
      {#each parts as { type, attrs }, index (index)}
        <PartPicture {type} {attrs} size={parts.length > 1 ? 60 : 100} />
      {:else}
        <PartPicture type="wokwi-breadboard-half" size={120} />
      {/each}
    </div>
  {/if}
</div>

<style>
  .mat {
    --mat: light-dark(hsl(var(--hue) 70% 91%), hsl(var(--hue) 24% 19%));
    --mat-dot: light-dark(hsl(var(--hue) 45% 83%), hsl(var(--hue) 22% 26%));
    position: relative;
    display: grid;
    place-items: center;
    height: 100%;
    min-height: 9.5rem;
    border-radius: 14px;
  }

  .parts {
    display: flex;
    gap: var(--space-2);
  }

  img {
    position: absolute;
    width: 88%;
    height: 84%;
  }
</style>
