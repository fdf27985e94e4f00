import {
  type Bench,
  buildBench,
  type Command,
  findPart,
  type Part,
  type Point,
  terminalPosition,
} from '@benchroom/circuit';

export const place = (part: string, type: string, leads: Part['leads'] = {}): Command => ({
  do: 'place_part',
  part,
  type,
  leads,
});
export const wire = (part: string, from: string, to: string) => place(part, 'jumper', { 1: from, 2: to });
export const led = (anode: string, cathode: string) =>
  place('led', 'wokwi-led', { A: `bb:${anode}`, C: `bb:${cathode}` });

/** An Uno with a breadboard to its right, and whatever the commands add. */
export function benchWith(...commands: Command[]): Bench {
  return buildBench([place('uno', 'wokwi-arduino-uno'), place('bb', 'wokwi-breadboard-half'), ...commands]);
}

export const partOf = (bench: Bench, id: string) => findPart(bench, id) as Part;
export const at = (bench: Bench, terminal: string) => terminalPosition(bench, terminal) as Point;
