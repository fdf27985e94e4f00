import { distanceBetween, type InputSpec, type Part, PITCH, type Point, toPart } from '@benchroom/circuit';
import { isBase, isJumper, leadsOf } from '@benchroom/circuit/scene';
import { controlAt, valueAt } from './controls';
import { type Editor, targetOf } from './editor.svelte';
import type { Hit } from './pick';

/** What one press of a pointer does, decided as it goes down. */
export interface Press {
  /** The pointer has left its spot: either something is now in the hand, or the view pans, or the press follows it. */
  drag(): 'carry' | 'pan' | 'follow';
  follow?(at: Point): void;
  tap?(): void;
  /** However it ends. */
  end?(): void;
}

const PAN: Press = { drag: () => 'pan' };

/** A plugged-in wire is taken by an end, if the pointer is near one. */
function grabWire(editor: Editor, part: Part, at: Point): boolean {
  const ends = leadsOf(editor.bench, part);
  const [end] = ends.toSorted((a, b) => distanceBetween(a.tip, at) - distanceBetween(b.tip, at));
  if (!end || distanceBetween(end.tip, at) > 2 * PITCH) return false;
  editor.hold({ kind: 'lead', part, pin: end.pin }, false);
  return true;
}

function grab(editor: Editor, hit: Hit, at: Point): boolean {
  if (hit.kind === 'terminal') return editor.startWire(hit.terminal, false);
  const { part } = hit;
  if (hit.kind === 'part' && isJumper(part) && Object.keys(part.leads).length > 0) return grabWire(editor, part, at);
  // A finger that swipes across a board means to move the view, unless the board was chosen first.
  if (hit.kind === 'part' && isBase(part) && editor.device === 'touch' && editor.selected !== part) return false;
  editor.hold(
    hit.kind === 'lead'
      ? { kind: 'lead', part, pin: hit.pin }
      : { kind: 'part', part, rotate: part.rotate, anchor: toPart(part, at) },
    false,
  );
  return true;
}

function select(editor: Editor, hit: Hit | undefined): void {
  editor.selection = hit && (hit.kind === 'lead' && isJumper(hit.part) ? { part: hit.part.id } : targetOf(hit));
  // Two clicks are easier than a drag on a touchpad.
  if (hit?.kind === 'terminal' && editor.device === 'mouse' && !editor.readonly) editor.startWire(hit.terminal, true);
}

function pressControl(editor: Editor, part: Part, input: InputSpec, at: Point, otherwise: Press): Press {
  const { oninput, inputs } = editor.host;
  const set = (value: number) => oninput?.(part.id, input.name, value);
  if (input.control === 'toggle') {
    const now = inputs.get(part.id)?.[input.name] ?? input.initial;
    return { drag: otherwise.drag, tap: () => set(1 - now) };
  }
  if (input.control === 'momentary') {
    set(1);
    return { drag: () => 'follow', end: () => set(0) };
  }
  const follow = (point: Point) => set(valueAt(part, input, point));
  follow(at);
  return { drag: () => 'follow', follow };
}

export function pressAt(editor: Editor, at: Point, button: number): Press {
  if (button !== 0) return PAN;
  if (editor.grip) return { drag: () => (editor.device === 'touch' ? 'carry' : 'pan'), tap: () => editor.drop() };

  const hit = editor.hitAt(at);
  const { probing, running, onprobe } = editor.host;
  if (probing) return { ...PAN, tap: () => hit && onprobe?.(targetOf(hit)) };

  const editing: Press = {
    drag: () => (hit && !editor.readonly && grab(editor, hit, at) ? 'carry' : 'pan'),
    tap: () => select(editor, hit),
  };
  const input = running && hit?.kind === 'part' && controlAt(hit.part, at);
  return input ? pressControl(editor, hit.part, input, at, editing) : editing;
}
