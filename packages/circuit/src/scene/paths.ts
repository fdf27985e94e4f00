import { distanceBetween } from '../bench/geometry';
import type { Point } from '../parts/shape';
import { clamp } from '../physics/values';

const CORNER_RADIUS = 7;

export const xy = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export function segmentsOf(points: readonly Point[]): [Point, Point][] {
  return points.slice(1).map((point, index) => [points[index] ?? point, point]);
}

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The same line without points that repeat or lie on a straight stretch. */
export function cornersOnly(points: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (const point of points) {
    const [before, last] = [kept.at(-2), kept.at(-1)];
    if (last && distanceBetween(last, point) < 0.05) continue;
    if (before && last && distanceToLine([before, point], last) < 0.05) kept.pop();
    kept.push(point);
  }
  return kept;
}

export function roundedPath(points: readonly Point[]): string {
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? 'L' : 'M'}${xy(point)}`;
    const towards = (other: Point) =>
      between(point, other, Math.min(0.5, CORNER_RADIUS / distanceBetween(point, other)));
    return `L${xy(towards(before))}Q${xy(point)} ${xy(towards(after))}`;
  });
  return steps.join('');
}

export function distanceToLine(points: readonly Point[], point: Point): number {
  const distances = segmentsOf(points).map(([a, b]) => {
    const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distanceBetween(a, b) ** 2;
    return distanceBetween(point, between(a, b, clamp(along || 0, 0, 1)));
  });
  return Math.min(...distances);
}

/** With round caps, each point becomes a dot as wide as the stroke. */
export function dotsPath(points: readonly Point[]): string {
  return points.map((point) => `M${xy(point)}h0`).join('');
}

function walk(start: Point, steps: readonly string[]): Point[] {
  const points = [start];
  let here = start;
  for (const step of steps) {
    const length = Number(step.slice(1));
    if (!/^[hv]/.test(step) || !Number.isFinite(length)) continue;
    here = step.startsWith('h') ? { ...here, x: here.x + length } : { ...here, y: here.y + length };
    points.push(here);
  }
  return points;
}

/** Wokwi's wire language: steps lead away from the first end, and those after `*` lead back from the second. */
export function followRoute(from: Point, to: Point, route: readonly string[]): Point[] {
  const star = route.includes('*') ? route.indexOf('*') : route.length;
  const head = walk(from, route.slice(0, star));
  const tail = walk(to, route.slice(star + 1).reverse()).reverse();
  const [last = from, next = to] = [head.at(-1), tail[0]];
  const corner = route[star - 1]?.startsWith('v') ? { x: last.x, y: next.y } : { x: next.x, y: last.y };
  return cornersOnly([...head, corner, ...tail]);
}
