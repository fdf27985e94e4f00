import type { Bounds, Point } from '@benchroom/circuit';
import { centreOf, clamp } from '@benchroom/circuit/scene';
import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';

const ZOOM = { least: 0.15, most: 6, fitted: 2.6 };
const GLIDE_MS = 380;
/** Screen pixels kept clear round what is shown: under the zoom buttons, or beside them. The inspector floats at the bottom. */
const MARGINS = [
  { left: 16, right: 16, top: 56, bottom: 64 },
  { left: 16, right: 156, top: 16, bottom: 64 },
] as const;

/** The largest zoom at which a view of this size shows all of `box`, and the margins that allow it. */
export function fitting(box: Bounds, width: number, height: number) {
  const within = ({ left, right, top, bottom }: (typeof MARGINS)[number]) =>
    clamp(Math.min((width - left - right) / box.width, (height - top - bottom) / box.height), ZOOM.least, ZOOM.fitted);
  const margin = MARGINS[within(MARGINS[1]) > within(MARGINS[0]) ? 1 : 0];
  return { zoom: within(margin), margin };
}

/** The point of the bench in the middle of the view, and screen pixels to a bench pixel. */
interface View extends Point {
  zoom: number;
}

/** Screen points count from the top left corner of the view. */
export class Camera {
  width = $state(0);
  height = $state(0);
  /** True until someone chooses a view of their own. */
  fitted = true;
  readonly #view = new Tween<View>({ x: 0, y: 0, zoom: 1.5 }, { duration: 0, easing: cubicOut });

  get zoom(): number {
    return this.#view.current.zoom;
  }

  get middle(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** In whole pixels of the screen, so that panning slides the painted bench and does not paint it again. */
  get transform(): string {
    const { x, y } = this.toScreen({ x: 0, y: 0 });
    const snap = (length: number) => Math.round(length * devicePixelRatio) / devicePixelRatio;
    return `translate(${snap(x)}px, ${snap(y)}px) scale(${this.zoom})`;
  }

  toScreen(point: Point): Point {
    const { x, y, zoom } = this.#view.current;
    return { x: (point.x - x) * zoom + this.width / 2, y: (point.y - y) * zoom + this.height / 2 };
  }

  toBench(point: Point): Point {
    const { x, y, zoom } = this.#view.current;
    return { x: (point.x - this.width / 2) / zoom + x, y: (point.y - this.height / 2) / zoom + y };
  }

  /** Slides the bench by screen pixels. */
  pan(right: number, down: number): void {
    const { x, y, zoom } = this.#view.current;
    this.#go({ x: x - right / zoom, y: y - down / zoom, zoom });
  }

  /** What is under the screen point stays under it. */
  zoomBy(factor: number, about = this.middle): void {
    const zoom = clamp(this.zoom * factor, ZOOM.least, ZOOM.most);
    const fixed = this.toBench(about);
    this.#go({ x: fixed.x - (about.x - this.width / 2) / zoom, y: fixed.y - (about.y - this.height / 2) / zoom, zoom });
  }

  frame(box: Bounds, glide: boolean): void {
    const { zoom, margin } = fitting(box, this.width, this.height);
    const { x, y } = centreOf(box);
    const aside = Math.max(0, margin.right - (this.width - box.width * zoom) / 2);
    this.#go({ x: x + aside / zoom, y: y + (margin.bottom - margin.top) / 2 / zoom, zoom }, glide);
  }

  /** Pans no further than it takes to have this point of the bench well in view. */
  reveal(point: Point): void {
    const { x, y } = this.toScreen(point);
    const [side, top] = [this.width / 6, this.height / 4];
    const [right, down] = [clamp(x, side, this.width - side) - x, clamp(y, top, this.height - top) - y];
    if (right !== 0 || down !== 0) this.pan(right, down);
  }

  #go(view: View, glide = false): void {
    this.fitted = false;
    void this.#view.set(view, { duration: glide && !prefersReducedMotion.current ? GLIDE_MS : 0 });
  }
}
