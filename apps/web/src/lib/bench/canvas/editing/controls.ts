import {
  datasheetOf,
  distanceBetween,
  type InputSpec,
  type Part,
  type Point,
  shapeOf,
  toPart,
} from '@benchroom/circuit';
import { clamp, lookOf } from '@benchroom/circuit/scene';
import type { InputSetting, InputValues } from '../props';

const DIAL = { radius: 28, sweep: 270 };
/** The length of a slide potentiometer's track beyond each end of its knob's travel. */
const SLIDER_END = 47;

/** What can be pressed, slid, turned or waved at on this spot of a running part. */
export function controlAt(part: Part, point: Point): InputSpec | undefined {
  const input = datasheetOf(part)?.inputs?.find(({ name }) => ['pressed', 'position', 'motion'].includes(name));
  const { dial } = lookOf(part);
  return dial && distanceBetween(dial, toPart(part, point)) > DIAL.radius ? undefined : input;
}

/** The value at which a knob or slider points to this spot. */
export function valueAt(part: Part, { min, max, step }: InputSpec, point: Point): number {
  const { x, y } = toPart(part, point);
  const { dial } = lookOf(part);
  const share = dial
    ? 0.5 + (Math.atan2(x - dial.x, dial.y - y) * 180) / Math.PI / DIAL.sweep
    : (x - SLIDER_END) / (shapeOf(part).width - 2 * SLIDER_END);
  return min + Math.round((clamp(share, 0, 1) * (max - min)) / step) * step;
}

export function valuesByPart(settings: readonly InputSetting[]): Map<string, InputValues> {
  const values = new Map<string, InputValues>();
  for (const { part, name, value } of settings) values.set(part, { ...values.get(part), [name]: value });
  return values;
}
