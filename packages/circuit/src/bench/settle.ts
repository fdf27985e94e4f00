import { attrSpec, shapeOf } from '../parts/registry';
import { PITCH, type Point } from '../parts/shape';
import type { Bench, Part } from './bench';
import { BENCH_LIMITS } from './limits';
import { type Bounds, distanceBetween, partBounds, pinPosition, terminalPosition, toBench } from './geometry';
import { isSocket } from './holes';

const QUARTER_TURNS = [0, 90, 270, 180];
/** A part is turned or flipped only if that spares its legs more bending than this. */
const WORTH_TURNING = PITCH / 4;
/** The pins of a module cannot spread like the two legs of a resistor. */
const STIFF_REACH = 6 * PITCH;
const MARGIN = 3 * PITCH;
const ROW_WIDTH = 1000;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The part with its body over the holes that its legs are in. Undefined if its leads give it no such place. */
export function settleOverLeads(bench: Bench, part: Part, mayTurn: boolean): Part | undefined {
  if (part.type === 'jumper') return settleJumper(bench, part);

  const { pins } = shapeOf(part);
  const holes = Object.entries(part.leads).flatMap(([pin, to]) => {
    const position = pins.get(pin)?.kind === 'leg' && isSocket(bench, to) && terminalPosition(bench, to);
    return position ? [{ pin, position }] : [];
  });
  if (holes.length === 0) return undefined;

  let best = fitOver(part, holes);
  for (const pose of mayTurn && best.bend > WORTH_TURNING ? otherPosesOf(part) : []) {
    const fit = fitOver(pose, holes);
    if (fit.bend < best.bend - WORTH_TURNING) best = fit;
  }
  return pins.size > 2 && best.bend > STIFF_REACH ? undefined : moveBy(best.pose, best.shift);
}

/** In order of preference: flipped where it stands, then upright, then on its side. */
function otherPosesOf(part: Part): Part[] {
  const flip = part.attrs.flip ? '' : '1';
  const flipped = attrSpec(part.type, 'flip') ? [{ ...part, attrs: { ...part.attrs, flip } }] : [];
  const poses: Part[] = [...flipped];
  for (const rotate of QUARTER_TURNS)
    if (rotate !== part.rotate) for (const side of [part, ...flipped]) poses.push({ ...side, rotate });
  return poses;
}

const moveBy = (part: Part, { x, y }: Point): Part => ({ ...part, x: part.x + x, y: part.y + y });

function fitOver(pose: Part, holes: { pin: string; position: Point }[]): { pose: Part; shift: Point; bend: number } {
  const gaps = holes.map(({ pin, position }) => {
    const leg = pinPosition(pose, pin) ?? position;
    return { x: position.x - leg.x, y: position.y - leg.y };
  });
  const shift = { x: mean(gaps.map((gap) => gap.x)), y: mean(gaps.map((gap) => gap.y)) };
  return { pose, shift, bend: Math.max(...gaps.map((gap) => distanceBetween(gap, shift))) };
}

/** A loose end lies beside the end that is plugged in. */
function settleJumper(bench: Bench, jumper: Part): Part | undefined {
  const [pin, to] = Object.entries(jumper.leads)[0] ?? [];
  const position = to && terminalPosition(bench, to);
  return pin && position ? moveBy(jumper, fitOver(jumper, [{ pin, position }]).shift) : undefined;
}

/** The part on the first clear spot, reading the bench like a page, with its pins on the grid. */
export function settleOnFreeSpot(bench: Bench, part: Part): Part {
  const bodies = bench.parts.filter((other) => other.type !== 'jumper' || Object.keys(other.leads).length === 0);
  const own = partBounds(part);
  const spot = freeSpot(bodies.map(partBounds), own);
  const moved = { ...part, x: part.x + spot.x - own.x, y: part.y + spot.y - own.y };

  const [firstPin = { x: 0, y: 0 }] = shapeOf(part).pins.values();
  const pin = toBench(moved, firstPin);
  const toGrid = (value: number) => Math.round(value / PITCH) * PITCH - value;
  return { ...moved, x: moved.x + toGrid(pin.x), y: moved.y + toGrid(pin.y) };
}

function freeSpot(obstacles: Bounds[], { width, height }: Bounds): Point {
  const leftToRight = obstacles.toSorted((a, b) => a.x - b.x);
  const clearBelow = (box: Bounds) => box.y + box.height + MARGIN;
  for (let y = 0; ;) {
    const inRow = leftToRight.filter((box) => box.y < y + height + MARGIN && clearBelow(box) > y);
    let x = 0;
    for (const box of inRow) {
      if (box.x < x + width + MARGIN) x = Math.max(x, box.x + box.width + MARGIN);
    }
    if (x === 0 || x + width <= ROW_WIDTH) return { x, y };
    y = Math.min(...inRow.map(clearBelow));
  }
}

/** Rounding keeps logs short, and makes a browser and the server agree to the last digit. */
export function tidy(part: Part): Part {
  const limit = BENCH_LIMITS.coordinate;
  const round = (value: number) => Math.round(Math.min(limit, Math.max(-limit, value)) * 100) / 100 || 0;
  return { ...part, x: round(part.x), y: round(part.y), rotate: round(((part.rotate % 360) + 360) % 360) };
}
