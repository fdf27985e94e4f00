import type { PartOutputs } from '@benchroom/circuit';

export const NOTHING: PartOutputs = new Map();

/** A part is drawn again only when its output is another object, and a worker's message makes all of them new. */
export function keepUnchanged(before: PartOutputs, after: PartOutputs): PartOutputs {
  const unchanged = [...before].filter(([id, old]) => JSON.stringify(old) === JSON.stringify(after.get(id)));
  return unchanged.length === after.size && before.size === after.size ? before : new Map([...after, ...unchanged]);
}
