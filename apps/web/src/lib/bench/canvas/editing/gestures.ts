import { distanceBetween, type PartKind, type Point } from '@benchroom/circuit';
import { boxAround, centreOf, clamp, contains, grow, nearestIn } from '@benchroom/circuit/scene';
import type { Editor } from './editor.svelte';
import { type Press, pressAt } from './presses';

/** How far a press may wander and still be a tap, in screen pixels. */
const SLOP = { mouse: 4, touch: 9 };
/** A part from the shelf rides this far above a finger, which would hide it. */
const FINGER_LIFT = 48;
/** Within this strip along the view's edge, carrying something pans the view: pixels, and pixels a millisecond. */
const EDGE = { width: 28, speed: 0.5 };

interface Active {
  id: number;
  start: Point;
  press: Press;
  phase: 'down' | 'carry' | 'pan' | 'follow';
  lift: number;
  /** It has been clear of the edges, so that coming in from the shelf does not pan. */
  mayPan: boolean;
}

/** Turns mouse, pen and finger events into presses, drags, pans and pinches. */
export class Gestures {
  readonly #editor: Editor;
  readonly #stage: () => HTMLElement | undefined;
  readonly #down = new Map<number, Point>();
  readonly #moves = new Map<number, PointerEvent>();
  #active: Active | undefined;

  constructor(editor: Editor, stage: () => HTMLElement | undefined) {
    this.#editor = editor;
    this.#stage = stage;
  }

  down = (event: PointerEvent): void => {
    const point = this.#register(event);
    if (this.#down.size === 1) {
      this.#editor.pointer = point;
      return this.#begin(event, pressAt(this.#editor, this.#editor.camera.toBench(point), event.button));
    }
    // A second finger moves the view. What the first one carries stays in the hand.
    if (this.#active?.phase !== 'carry' || this.#editor.tapToDrop) this.#finish();
  };

  downOnShelf(event: PointerEvent, kind: PartKind): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.#register(event);
    const drag = () => {
      this.#editor.holdNew(kind, false);
      return 'carry' as const;
    };
    this.#begin(event, { drag }, this.#editor.device === 'touch' && kind.type !== 'jumper' ? FINGER_LIFT : 0);
  }

  /** A mouse may report many times a frame. Only its latest place is worked on. */
  move = (event: PointerEvent): void => {
    if (this.#moves.size === 0) requestAnimationFrame(() => this.#catchUp());
    this.#moves.set(event.pointerId, event);
  };

  #catchUp(): void {
    for (const event of this.#moves.values()) this.#move(event);
    this.#moves.clear();
  }

  #move(event: PointerEvent): void {
    const point = this.#pointOf(event);
    const previous = this.#down.get(event.pointerId);
    if (!previous) return this.#hover(event, point);
    this.#down.set(event.pointerId, point);
    if (this.#active?.id === event.pointerId) this.#drag(this.#active, previous, point);
    else this.#moveView(event.pointerId, previous, point);
  }

  up = (event: PointerEvent): void => {
    this.#catchUp();
    const active = this.#active;
    this.#down.delete(event.pointerId);
    if (active?.id !== event.pointerId) return;

    const completed = event.type === 'pointerup' && contains(this.#view, this.#pointOf(event));
    if (active.phase === 'down' && completed) active.press.tap?.();
    else if (active.phase === 'carry' && completed) this.#editor.drop();
    else if (active.phase === 'carry') this.#editor.release();
    this.#finish();
  };

  wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const { camera } = this.#editor;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return camera.pan(-event.deltaX, -event.deltaY);
    // A touchpad's pinch comes as small steps with the control key held.
    const steps = clamp(event.deltaY * (event.ctrlKey ? 5 : 1), -120, 120);
    camera.zoomBy(Math.exp(-steps / 500), this.#pointOf(event));
  };

  get #view() {
    return { x: 0, y: 0, width: this.#editor.camera.width, height: this.#editor.camera.height };
  }

  #pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = this.#stage()?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  }

  #register(event: PointerEvent): Point {
    this.#catchUp();
    // The end of an earlier press may never have come, as when a menu opened over it.
    if (event.isPrimary) this.#down.clear();
    const point = this.#pointOf(event);
    this.#down.set(event.pointerId, point);
    this.#editor.device = event.pointerType === 'touch' ? 'touch' : 'mouse';
    return point;
  }

  #begin(event: PointerEvent, press: Press, lift = 0): void {
    this.#active = { id: event.pointerId, start: this.#pointOf(event), press, phase: 'down', lift, mayPan: false };
  }

  #finish(): void {
    this.#active?.press.end?.();
    this.#active = undefined;
    if (this.#editor.device === 'touch') this.#editor.pointer = undefined;
  }

  #hover(event: PointerEvent, point: Point): void {
    if (event.pointerType === 'touch') return;
    const isOver = event.target instanceof Node && this.#stage()?.contains(event.target);
    if (isOver) this.#editor.device = 'mouse';
    if (this.#editor.device === 'mouse') this.#editor.pointer = isOver ? point : undefined;
  }

  #drag(active: Active, previous: Point, point: Point): void {
    const editor = this.#editor;
    let from = previous;
    if (active.phase === 'down') {
      if (distanceBetween(active.start, point) < SLOP[editor.device === 'touch' ? 'touch' : 'mouse']) return;
      active.phase = active.press.drag();
      from = active.start;
      if (active.phase === 'carry') this.#panAtEdges(active, performance.now());
    }
    editor.pointer = { x: point.x, y: point.y - active.lift };
    if (active.phase === 'pan') editor.camera.pan(point.x - from.x, point.y - from.y);
    active.press.follow?.(editor.camera.toBench(point));
  }

  #moveView(id: number, previous: Point, point: Point): void {
    const { camera } = this.#editor;
    const other = this.#active ? undefined : [...this.#down].find(([otherId]) => otherId !== id)?.[1];
    if (!other) return camera.pan(point.x - previous.x, point.y - previous.y);
    camera.pan((point.x - previous.x) / 2, (point.y - previous.y) / 2);
    const spread = Math.max(1, distanceBetween(point, other)) / Math.max(1, distanceBetween(previous, other));
    camera.zoomBy(spread, centreOf(boxAround([point, other])));
  }

  #panAtEdges(active: Active, since: number): void {
    requestAnimationFrame((now) => {
      const point = this.#down.get(active.id);
      if (this.#active !== active || !point || !this.#editor.grip) return;
      const inner = grow(this.#view, -EDGE.width);
      if (contains(inner, point)) active.mayPan = true;
      else if (active.mayPan && contains(this.#view, point)) {
        const step = (clamp(now - since, 0, 50) * EDGE.speed) / EDGE.width;
        const clear = nearestIn(inner, point);
        this.#editor.camera.pan((clear.x - point.x) * step, (clear.y - point.y) * step);
      }
      this.#panAtEdges(active, now);
    });
  }
}
