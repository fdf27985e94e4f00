import { type Part, partDefinition } from '@benchroom/circuit';
import { isJumper } from '@benchroom/circuit/scene';
import Copy from '@lucide/svelte/icons/copy';
import FlipHorizontal from '@lucide/svelte/icons/arrow-left-right';
import RotateCw from '@lucide/svelte/icons/rotate-cw';
import Trash from '@lucide/svelte/icons/trash-2';
import type { Icon } from '$lib/ui';
import type { Editor } from './editor.svelte';
import { canFlip, flip, rotation } from './moves';

/** Something to do with the selected part, by a button or a key. */
interface PartAction {
  name: 'flip' | 'rotate' | 'copy' | 'remove';
  icon: Icon;
  keys: string[];
  suits(part: Part): boolean;
  run(editor: Editor, part: Part): void;
}

export const PART_ACTIONS: readonly PartAction[] = [
  {
    name: 'flip',
    icon: FlipHorizontal,
    keys: ['f'],
    suits: canFlip,
    run: (editor, part) => editor.edit(flip(editor.bench, part)),
  },
  {
    name: 'rotate',
    icon: RotateCw,
    keys: ['r'],
    suits: (part) => !isJumper(part),
    run: (editor, part) => editor.edit(rotation(editor.bench, part)),
  },
  {
    name: 'copy',
    icon: Copy,
    keys: ['d'],
    suits: (part) => !isJumper(part) && partDefinition(part.type) !== undefined,
    run: (editor, part) => editor.holdNew(part, true, part.rotate),
  },
  {
    name: 'remove',
    icon: Trash,
    keys: ['delete', 'backspace'],
    suits: () => true,
    run: (editor, part) => editor.edit([{ do: 'remove_part', part: part.id }]),
  },
];
