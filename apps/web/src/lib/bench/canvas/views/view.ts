import { numberAttr, type PartKind, type PartOutput } from '@benchroom/circuit';
import type { InputValues } from '../props';

/** What every view gets. A view is named after its part's type, and draws from the top left of the part's box. */
export interface ViewProps {
  part: PartKind;
  output?: PartOutput;
  inputs?: InputValues;
}

export function outputOf<Kind extends PartOutput['kind']>(output: PartOutput | undefined, kind: Kind) {
  return output?.kind === kind ? (output as Extract<PartOutput, { kind: Kind }>) : undefined;
}

/** A potentiometer's place on the artwork's scale of 0 to 1023. */
export function wiperValue(part: PartKind, inputs: InputValues | undefined): number {
  return inputs?.position === undefined ? (numberAttr(part, 'value') ?? 0) : (inputs.position / 100) * 1023;
}

/** Sets a custom element's properties. As attributes, `false` and `0` would be read as text, and so as true. */
export function assign(properties: object) {
  return (element: HTMLElement) => void Object.assign(element, properties);
}

export function boardLights(output: PartOutput | undefined) {
  const board = outputOf(output, 'board');
  return { ledPower: board?.powered ?? false, led13: (board?.led ?? 0) > 0.3 };
}
