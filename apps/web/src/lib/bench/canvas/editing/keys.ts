import { PITCH, type Point } from '@benchroom/circuit';
import { centreOf, isJumper, onlyParts, sceneBounds } from '@benchroom/circuit/scene';
import { describeLanding, describePart } from '../describe';
import { PART_ACTIONS } from './actions';
import type { Editor } from './editor.svelte';
import { nudge } from './moves';

export const ZOOM_STEP = 1.35;
/** In screen pixels. */
const PAN_STEP = 48;
const ARROWS = new Map<string, Point>([
  ['arrowleft', { x: -1, y: 0 }],
  ['arrowright', { x: 1, y: 0 }],
  ['arrowup', { x: 0, y: -1 }],
  ['arrowdown', { x: 0, y: 1 }],
]);

function revealSelected(editor: Editor): void {
  const box = editor.selected && sceneBounds(onlyParts(editor.scene, [editor.selected.id]));
  if (box) editor.camera.reveal(centreOf(box));
}

function selectNext(editor: Editor, by: number): void {
  const parts = [...editor.scene.bodies, ...editor.bench.parts.filter(isJumper)];
  const index = editor.selected ? parts.indexOf(editor.selected) + by : Math.min(0, by);
  const part = parts.at(index % parts.length);
  if (!part) return;
  editor.selection = { part: part.id };
  editor.announcement = describePart(editor.bench, part);
  revealSelected(editor);
}

function arrow(editor: Editor, { x, y }: Point, times: number): void {
  const step = { x: x * PITCH * times, y: y * PITCH * times };
  const { camera, selected } = editor;
  if (editor.grip) {
    const at = editor.at ?? camera.toBench(camera.middle);
    editor.device = 'keys';
    editor.pointAt({ x: at.x + step.x, y: at.y + step.y });
    if (editor.plan) editor.announcement = describeLanding(editor.plan);
  } else if (selected && !editor.readonly) {
    editor.edit(nudge(editor.bench, selected, step));
    revealSelected(editor);
  } else camera.pan(-x * PAN_STEP * times, -y * PAN_STEP * times);
}

/** What a key does on the bench, if anything. */
export function keyAction(editor: Editor, event: KeyboardEvent, fit: () => void): (() => void) | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const key = event.key.toLowerCase();
  const { camera, grip, selected } = editor;

  const direction = ARROWS.get(key);
  if (direction) return () => arrow(editor, direction, event.shiftKey ? 5 : 1);
  if (key === '+' || key === '=') return () => camera.zoomBy(ZOOM_STEP, editor.pointer);
  if (key === '-') return () => camera.zoomBy(1 / ZOOM_STEP, editor.pointer);
  if (key === '0') return fit;
  if (key === 'escape') return () => (grip ? editor.release() : (editor.selection = undefined));
  if (grip)
    return key === 'r' ? () => editor.turnHeld() : key === 'enter' || key === ' ' ? () => editor.drop() : undefined;

  if (key === 'n') return () => selectNext(editor, event.shiftKey ? -1 : 1);
  if (!selected) return undefined;
  if (key === 'enter' && editor.host.probing) return () => editor.host.onprobe?.({ part: selected.id });
  const action = PART_ACTIONS.find(({ keys, suits }) => keys.includes(key) && suits(selected));
  return action && !editor.readonly ? () => action.run(editor, selected) : undefined;
}
