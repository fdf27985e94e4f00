import * as encoding from 'lib0/encoding';
import * as Y from 'yjs';

/** Sets a key of a root map. Null deletes the key. */
export type Write = [map: string, key: string, value: unknown];

/**
 * A Yjs update that makes these writes, with no document behind it. They claim to know of no earlier write, and among
 * such writes to a key Yjs keeps the one of the highest client. So `rank` serves as the client, and the highest rank wins.
 */
export function updateOf(rank: number, writes: Write[]): Uint8Array {
  const encoder = new Y.UpdateEncoderV1();
  const writeNumbers = (...numbers: number[]) => numbers.forEach((n) => encoding.writeVarUint(encoder.restEncoder, n));
  // One client, with this many structs from clock 0.
  writeNumbers(1, writes.length, rank, 0);
  writes.forEach(([map, key, value], clock) => {
    const content = value === null ? new Y.ContentDeleted(1) : new Y.ContentAny([value]);
    // Yjs writes the name of a root map as it would the map itself.
    new Y.Item(Y.createID(rank, clock), null, null, null, null, map as never, key, content).write(encoder, 0);
  });
  // An empty set of deletions.
  writeNumbers(0);
  return encoder.toUint8Array();
}
