<!-- @component Partners' cursors, and a ring where an agent or a teacher is working. -->
<script lang="ts">
  import { centreOf } from '@benchroom/circuit/scene';
  import type { Person } from '@benchroom/protocol';
  import type { Editor } from '../editing/editor.svelte';
  import type { Partner, PointerOf } from '../props';
  import { colorOfPerson, narrowed, spotBounds } from './marks';
  import Pinned from './Pinned.svelte';

  interface Props {
    editor: Editor;
    pointers: readonly PointerOf[];
    partners: readonly Partner[];
  }

  let { editor, pointers, partners }: Props = $props();

  const { camera, scene } = $derived(editor);
</script>

{#snippet tag(person: Person)}<span style:background={colorOfPerson(person)}>{person.name}</span>{/snippet}

{#each pointers as { person, pointer } (person.id)}
  {const box = $derived(spotBounds(scene, narrowed(scene, pointer)))}
  {#if box}
    <Pinned {camera} at={centreOf(box)}>
      <div
        class="ring"
        data-ring
        style:color={colorOfPerson(person)}
        style:width="{box.width * camera.zoom + 44}px"
        style:height="{box.height * camera.zoom + 44}px"
      >
        {@render tag(person)}
      </div>
    </Pinned>
  {/if}
{/each}
{#each partners as { id, person, presence } (id)}
  {#if presence.cursor}
    <Pinned {camera} at={presence.cursor} glide>
      <div class="cursor" data-cursor>
        <svg width="18" height="20" aria-hidden="true">
          <path
            d="M1 1v17l5-4.5 8-.5z"
            style:fill={colorOfPerson(person)}
            stroke="#fff"
            stroke-width="1.5"
            stroke-linejoin="round"
          />
        </svg>
        {@render tag(person)}
      </div>
    </Pinned>
  {/if}
{/each}

<style>
  span {
    position: absolute;
    max-width: 12rem;
    padding: 1px var(--space-2);
    overflow: hidden;
    border-radius: var(--radius-full);
    box-shadow: 0 0 0 1.5px #fff;
    color: #fff;
    font-size: var(--text-xs);
    font-weight: 800;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .ring {
    position: absolute;
    border: 3px solid;
    border-radius: 40px;
    box-shadow:
      0 0 0 1.5px #fff,
      inset 0 0 0 1.5px #fff;
    translate: -50% -50%;
    animation: close-in 600ms var(--ease);

    span {
      top: 100%;
      left: 50%;
      translate: -50% -6px;
    }
  }

  .cursor span {
    top: 16px;
    left: 12px;
  }

  @keyframes close-in {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
</style>
