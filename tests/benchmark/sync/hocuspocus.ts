import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { newWhereabouts } from '@benchroom/api/testing';
import { benchOf } from '@benchroom/circuit';
import { WIRING_DOC } from '@benchroom/protocol';
import * as decoding from 'lib0/decoding';
import pg from 'pg';
import * as Y from 'yjs';
import { Copy, until } from './play';
import { frameOf, KNOWS_NOTHING, NO_NEWS, Sockets, stayAware, STEP } from './wire';
import { Work } from './work';

const MESSAGE = { sync: 0, auth: 2, syncStatus: 8 };
const SERVER = fileURLToPath(import.meta.resolve('./hocuspocus-server.js'));
const TABLES = `CREATE TABLE documents (name text PRIMARY KEY, state bytea NOT NULL);
  CREATE TABLE updates (name text, id bigserial, state bytea NOT NULL, PRIMARY KEY (name, id))`;

/** Makes an edit in a student's own document, and gives its update. */
function updateFor(doc, { part }) {
  let made;
  doc.once('update', (update) => (made = update));
  doc.getMap(WIRING_DOC.parts).set(part.id, part);
  return made;
}

function newStudent(number) {
  const [doc, work] = [new Y.Doc(), new Work(number)];
  for (const edit of [...work.bench.parts.map((part) => ({ part })), ...work.past()]) updateFor(doc, edit);
  return { name: `bench-${number}`, doc, work };
}

/** Hocuspocus with the benches and the edits that `openSchool` has. `way` says how it stores them. */
export async function openPeer(size, postgres, way) {
  const { databaseUrl, remove } = await newWhereabouts(postgres);
  const database = new pg.Client({ connectionString: databaseUrl });
  await database.connect();
  await database.query(TABLES);
  const students = Array.from({ length: size }, (_, number) => newStudent(number));
  for (const { name, doc } of students)
    await database.query('INSERT INTO documents VALUES ($1, $2)', [name, Y.encodeStateAsUpdate(doc)]);

  const child = spawn(process.execPath, [SERVER, databaseUrl, way], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [exited, sockets] = [once(child, 'exit'), new Sockets()];
  process.once('exit', () => child.kill('SIGKILL'));
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));
  await until(() => printed.includes('\n'), 'Hocuspocus');
  const url = `http://127.0.0.1:${/port (\d+)/.exec(printed)[1]}`;

  /** The frames of its own provider. Gives a function that sends one and waits for its ack. */
  async function connect(name, token, copy) {
    let answer;
    const answered = () => new Promise((resolve) => (answer = resolve));
    const socket = await sockets.open(url, {}, (data) => {
      const decoder = decoding.createDecoder(data);
      decoding.readVarUint8Array(decoder);
      const type = decoding.readVarUint(decoder);
      if (type === MESSAGE.syncStatus) return answer();
      if (type !== MESSAGE.sync) return;
      if (decoding.readVarUint(decoder) === STEP.stateVector)
        socket.send(frameOf(name, MESSAGE.sync, STEP.missing, NO_NEWS));
      else copy?.receive(decoding.readVarUint8Array(decoder));
    });
    socket.send(frameOf(name, MESSAGE.auth, 0, token));
    socket.send(frameOf(name, MESSAGE.sync, STEP.stateVector, KNOWS_NOTHING));
    stayAware(socket, name);
    await answered();
    return (frame) => {
      socket.send(frame);
      return answered();
    };
  }

  async function storedBench(name) {
    const text = 'SELECT state FROM documents WHERE name = $1 UNION ALL SELECT state FROM updates WHERE name = $1';
    const doc = new Y.Doc();
    for (const { state } of (await database.query(text, [name])).rows) Y.applyUpdate(doc, state);
    return doc;
  }

  return {
    students,
    server: { pid: child.pid, printed: () => printed },
    async seat({ name, doc, work }) {
      const copy = new Copy();
      const send = await connect(name, 'student');
      await connect(name, 'watcher', copy);
      return { work, copy, send, encode: (edit) => frameOf(name, MESSAGE.sync, STEP.update, updateFor(doc, edit)) };
    },
    async checkStored() {
      for (const { name, doc, work } of students) {
        const stored = await storedBench(name);
        assert.deepEqual(benchOf(stored.getMap(WIRING_DOC.parts).values()), work.bench);
        assert.deepEqual(Y.encodeStateVector(stored), Y.encodeStateVector(doc));
      }
    },
    async close() {
      sockets.close();
      child.kill('SIGKILL');
      await Promise.all([exited, database.end()]);
      await remove();
    },
  };
}
