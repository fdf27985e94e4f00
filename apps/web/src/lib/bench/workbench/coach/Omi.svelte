<script lang="ts">
  import type { CoachMood } from './mood.svelte';

  /** The coach: a resistor that stood up. Its bands, red, red and brown, make it 220 Ω. */
  let { mood, size = 72 }: { mood: CoachMood; size?: number } = $props();

  const POSES = {
    reading: { gaze: [0, 2.5], mouth: 'M44 46q4 2.5 8 0', arms: 'M32 58q-9 6-3 15M64 58q9 6 3 15' },
    thinking: { gaze: [2, -2.5], mouth: 'M45 47h7', arms: 'M32 58q-10 4-9 13M64 59q12-2-4-10' },
    pointing: { gaze: [2.5, 0], mouth: 'M44 45q5 5 10 0', arms: 'M32 58q-12 4-4 12M64 58q12-1 21-10' },
    testing: { gaze: [1.5, 0], mouth: 'M45 47q2.5-2 5 0', arms: 'M32 58q-10 4-9 13M64 60q12 2 11-9' },
    success: { gaze: [0, 0], mouth: 'M41 43q7 11 14 0z', arms: 'M32 58q-14-3-17-18M64 58q14-3 17-18' },
  } satisfies Record<CoachMood, { gaze: [number, number]; mouth: string; arms: string }>;
  const SPARKS = [
    [13, 22],
    [84, 20],
    [87, 68],
  ];

  const pose = $derived(POSES[mood]);
</script>

<svg viewBox="0 0 96 96" width={size} height={size} class={mood} data-mood={mood} aria-hidden="true">
  <ellipse cx="48" cy="91" rx="22" ry="3" fill="var(--text)" opacity="0.1" />
  <g class="figure">
    <path class="wire" d="M42 80v10h-6M54 80v10h6M48 22v-7q0-5 5-6" />
    <path class="wire" d={pose.arms} />
    <circle class="bulb" cx="56" cy="8.5" r="5" />
    <path
      d="M40 20h16a16 16 0 0 1 16 16v3c0 9-7 11-7 16v13c3 2 4 4 4 7 0 5-5 8-11 8H38c-6 0-11-3-11-8 0-3 1-5 4-7V55c0-5-7-7-7-16v-3a16 16 0 0 1 16-16z"
      fill="#f6d9a4"
      stroke="#b98a45"
      stroke-width="1.5"
    />
    <path d="M31.7 57h32.6M31.7 63h32.6" stroke="#e5533d" stroke-width="3.6" />
    <path d="M31 69h34" stroke="#8a5326" stroke-width="3.6" />
    <path d="M28.5 77h39" stroke="#e0ac2b" stroke-width="3" />
    <circle cx="32" cy="43" r="3.4" fill="#f5a48a" />
    <circle cx="64" cy="43" r="3.4" fill="#f5a48a" />
    {#if mood === 'success'}
      <path class="ink" d="M35 37q4-6 8 0M53 37q4-6 8 0" />
    {:else}
      {#each [39, 57] as x (x)}
        <ellipse cx={x} cy="35" rx="5.6" ry="6.2" fill="#fff" />
        <circle class="pupil" cx={x} cy="35" r="3.1" style:translate="{pose.gaze[0]}px {pose.gaze[1]}px" />
      {/each}
    {/if}
    <path class="ink mouth" d={pose.mouth} />

    {#if mood === 'reading'}
      <path class="prop" d="M48 64l-19-4v17l19 4 19-4V60z" fill="#0f8a82" />
      <path class="prop" d="M31 59l17 5 17-5M48 65v15" fill="none" stroke="#fff" stroke-width="2" />
    {:else if mood === 'thinking'}
      {#each [0, 1, 2] as dot (dot)}
        <circle class="thought" cx={76 + dot * 6} cy={25 - dot * 7} r={2 + dot} style:animation-delay="{dot * 150}ms" />
      {/each}
    {:else if mood === 'pointing'}
      <path class="prop" d="M79 45l13-4-5 13z" fill="var(--primary)" />
    {:else if mood === 'testing'}
      <g class="lens">
        <path d="M66 43l10 10" stroke="#0f8a82" stroke-width="4.5" />
        <circle cx="58" cy="35" r="11" fill="#bfe6ff" fill-opacity="0.4" stroke="#0f8a82" stroke-width="3" />
      </g>
    {:else}
      {#each SPARKS as [x, y] (x)}
        <path class="prop" d="M{x} {y}m0-7q1 6 7 7q-6 1-7 7q-1-6-7-7q6-1 7-7" fill="var(--accent)" />
      {/each}
    {/if}
  </g>
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
    stroke-linejoin: round;
  }

  .wire,
  .ink {
    fill: none;
    stroke-linecap: round;
  }

  .wire {
    stroke: light-dark(#76868b, #a9b9bd);
    stroke-width: 3.2;
  }

  .ink {
    stroke: #33260a;
    stroke-width: 2.2;
  }

  .pupil {
    fill: #33260a;
    transition: translate 250ms var(--ease);
  }

  .bulb {
    fill: var(--accent);
  }

  .prop {
    animation: fade 250ms;
  }

  .thought {
    fill: var(--primary);
    animation: fade 600ms 4 alternate backwards;
  }

  .lens {
    stroke-linecap: round;
    animation: sweep 700ms 6 alternate ease-in-out;
  }

  .success {
    .mouth {
      fill: #7a2a1c;
    }

    .figure {
      animation: hop 260ms 4 alternate ease-out;
    }

    .bulb {
      filter: drop-shadow(0 0 4px var(--accent));
    }
  }

  @keyframes sweep {
    to {
      translate: -7px 0;
    }
  }

  @keyframes hop {
    to {
      translate: 0 -6px;
    }
  }
</style>
