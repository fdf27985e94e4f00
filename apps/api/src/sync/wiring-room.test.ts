import { benchOf, buildBench, changesBetween } from '@benchroom/circuit';
import fc from 'fast-check';
import * as decoding from 'lib0/decoding';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { WiringRoom } from './wiring-room';

const step = fc.record({
  does: fc.constantFrom('place', 'place', 'remove', 'other', 'leave', 'return'),
  part: fc.constantFrom('a', 'b', 'c'),
  reader: fc.nat(2),
});

/** A Yjs document that keeps its content while it is away. */
function newReader() {
  const doc = new Y.Doc();
  const send = (message) => Y.applyUpdate(doc, decoding.readVarUint8Array(decoding.createDecoder(message.subarray(2))));
  return { doc, send };
}

test('every reader in the room has the bench and the last counter, whatever it missed while it was away', () => {
  const property = fc.property(fc.array(step, { minLength: 30 }), (steps) => {
    const record = { bench: benchOf([]), seq: 0 };
    const room = new WiringRoom({ record });
    const readers = [newReader(), newReader(), newReader()];
    let counter;
    for (const { does, part, reader } of steps) {
      if (does === 'leave') room.leave(readers[reader]);
      else if (does === 'return') {
        room.peers.add(readers[reader]);
        room.sync(readers[reader]);
      } else if (does === 'other') record.seq++;
      else {
        counter = ++record.seq;
        const rest = benchOf(record.bench.parts.filter(({ id }) => id !== part));
        const place = { do: 'place_part', part, type: 'wokwi-led', x: counter, y: 0 };
        const bench = does === 'place' ? buildBench([place], rest) : rest;
        const changes = changesBetween(record.bench, bench);
        record.bench = bench;
        room.show({ changes, seq: record.seq, by: 'ada', envelope: { client: 'page', counter } });
      }
      for (const { doc } of room.peers) {
        expect(benchOf(doc.getMap('parts').values())).toEqual(record.bench);
        expect(doc.getMap('applied').get('ada page')).toBe(counter);
        expect(doc.getMap('meta').get('seq')).toBeGreaterThanOrEqual(counter ?? 0);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
