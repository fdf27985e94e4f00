import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { openSchool } from '@benchroom/api/testing';
import { fingerprint, SYNC_MESSAGE } from '@benchroom/protocol';
import fc from 'fast-check';
import * as encoding from 'lib0/encoding';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import * as Y from 'yjs';
import { Rates } from '../../apps/api/src/access/rates';
import { counts } from '../../apps/api/src/monitoring/instruments';
import { syncMessage } from '../../apps/api/src/sync/peer';
import { codeSocket } from '../../apps/api/src/testing/raw-sockets';
import { led } from '../../apps/api/src/testing/use-school';
import { PATIENCE, spoiltBytes, spoiltJson, survives } from './spoil';

let school, room, faults;
beforeAll(async () => {
  school = await openSchool();
  room = await school.addClass();
  // Or the rates would refuse most tries before a parser saw them.
  vi.spyOn(school.server.get(Rates), 'count').mockReturnValue(0);
  faults = vi.spyOn(counts.faults, 'inc');
});
afterEach(() => faults.mockClear());
afterAll(() => school?.close().finally(() => vi.restoreAllMocks()));

function awareness(state) {
  const update = encoding.encode((encoder) => {
    for (const number of [1, 7, 1]) encoding.writeVarUint(encoder, number);
    encoding.writeVarString(encoder, state);
  });
  return encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, SYNC_MESSAGE.awareness);
    encoding.writeVarUint8Array(encoder, update);
  });
}

test('Yjs and awareness messages leave a partner with the server’s code', PATIENCE, async () => {
  const ada = await room.addStudent();
  const partner = await ada.enter(ada.benchId, 'code');
  const draft = new Y.Doc();
  draft.clientID = 7;
  Y.applyUpdate(draft, Y.encodeStateAsUpdate(partner.doc));
  draft.getMap('files').get('sketch.ino').insert(3, 'int a;');
  const position = { type: { client: 1, clock: 0 }, tname: null, item: { client: 1, clock: 2 }, assoc: 0 };
  const cursor = { cursor: { anchor: position, head: position } };
  const [vector, update] = [
    Y.encodeStateVector(partner.doc),
    Y.encodeStateAsUpdate(draft, Y.encodeStateVector(partner.doc)),
  ];
  const messages = fc.oneof(
    spoiltBytes(syncMessage(0, vector), syncMessage(2, update), awareness(JSON.stringify(cursor))),
    spoiltBytes(vector).map((bytes) => syncMessage(0, bytes)),
    spoiltBytes(update).map((bytes) => syncMessage(2, bytes)),
    spoiltJson(cursor).map(awareness),
  );
  await survives(60, messages, async (message) => {
    const socket = await codeSocket(ada, room.classId);
    socket.send(message);
    socket.close();
    await once(socket, 'close');
  });
  const { files } = await ada.call('getContent', { benchId: ada.benchId });
  await expect.poll(() => fingerprint(partner.doc.getMap('files').toJSON())).toBe(fingerprint(files));
  expect(faults).not.toHaveBeenCalled();
});

test('edits leave a bench that opens', PATIENCE, async () => {
  const ben = await room.addStudent('Ben');
  const { bench, files } = await ben.call('getContent', { benchId: ben.benchId });
  const commands = [led(), { do: 'move_part', part: 'bb1', x: 96, y: 9.6 }, { do: 'remove_part', part: 'led1' }];
  const operations = spoiltJson(
    { op: 'edit', commands },
    { op: 'import', bench, files },
    { op: 'restore', revision: 1 },
    { op: 'undo', seq: 1 },
  );
  await survives(80, operations, async (operation) => {
    await ben.operate(ben.benchId, JSON.parse(operation));
    await ben.call('getBench', { benchId: ben.benchId });
    expect(faults).not.toHaveBeenCalled();
  });
});

test('a class file that is taken gives a class that opens', PATIENCE, async () => {
  const file = readFileSync(new URL('../fixtures/0.1.0/class.benchroom', import.meta.url));
  const lines = gunzipSync(file)
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { teacher } = room;
  await survives(6, spoiltJson(lines), async (json) => {
    const spoilt = gzipSync(
      JSON.parse(json)
        .map((line) => `${JSON.stringify(line)}\n`)
        .join(''),
    );
    const { id: classId, refused } = await teacher.try('importClass', {}, spoilt);
    if (!refused) {
      for (const name of ['listStudents', 'listLessons', 'getGradebook']) await teacher.call(name, { classId });
      await teacher.call('updateClass', { classId, archived: true });
      await teacher.call('eraseClass', { classId });
    }
    expect(faults).not.toHaveBeenCalled();
  });
});
