// The frames that socket.io-client and y-websocket send, without their cost.
import { once } from 'node:events';
import { isRefusal, SYNC_MESSAGE, SYNC_PATH } from '@benchroom/protocol';
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { uint32 } from 'lib0/random';
import WebSocket from 'ws';

export const STEP = { stateVector: 0, missing: 1, update: 2 };
/** The state vector of an empty document, and an update that changes nothing. */
export const [KNOWS_NOTHING, NO_NEWS] = [new Uint8Array([0]), new Uint8Array([0, 0])];
const RENEW_AWARENESS_MS = 15_000;

/** Numbers, strings and byte arrays in a row, as lib0 writes them. */
export const frameOf = (...fields) =>
  encoding.encode((encoder) => {
    for (const field of fields) {
      if (typeof field === 'number') encoding.writeVarUint(encoder, field);
      else if (typeof field === 'string') encoding.writeVarString(encoder, field);
      else encoding.writeVarUint8Array(encoder, field);
    }
  });

/** The connections of one run. One that the server closes ends the benchmark. */
export class Sockets {
  private readonly all = [];

  async open(url, headers, onMessage) {
    const socket = new WebSocket(url.replace(/^http/, 'ws'), { headers, skipUTF8Validation: true });
    this.all.push(socket);
    socket.on('message', (data) => onMessage(data, socket));
    socket.on('close', (code, reason) => {
      throw new Error(`The server closed a socket: ${code} ${reason}`);
    });
    await once(socket, 'open');
    return socket;
  }

  close() {
    for (const socket of this.all.splice(0)) socket.removeAllListeners('close').terminate();
  }
}

/** Every Yjs client says that it is there, at once and then every 15 s. */
export function stayAware(socket, ...address) {
  const client = uint32();
  let clock = 0;
  const renew = () => {
    if (socket.readyState !== socket.OPEN) return;
    socket.send(frameOf(...address, SYNC_MESSAGE.awareness, frameOf(1, client, ++clock, '{}')));
    setTimeout(renew, RENEW_AWARENESS_MS).unref();
  };
  renew();
}

/** A y-websocket room of a bench. Resolves once it is synced. */
export async function enterRoom(sockets, user, state, kind, copy) {
  const url = `${user.url}${SYNC_PATH}/${state.classId}/${state.benchId}/${state.rooms[kind]}?as=${state.you.id}`;
  let synced;
  const socket = await sockets.open(url, user.headers, (data) => {
    const decoder = decoding.createDecoder(data);
    if (decoding.readVarUint(decoder) !== SYNC_MESSAGE.sync) return;
    const step = decoding.readVarUint(decoder);
    if (step === STEP.stateVector) return socket.send(frameOf(SYNC_MESSAGE.sync, STEP.missing, NO_NEWS));
    copy?.receive(decoding.readVarUint8Array(decoder));
    if (step === STEP.missing) synced();
  });
  socket.send(frameOf(SYNC_MESSAGE.sync, STEP.stateVector, KNOWS_NOTHING));
  stayAware(socket);
  await new Promise((resolve) => (synced = resolve));
}

/** A socket.io connection, with one call under way at a time. `heard` has the latest frame of each event. */
export async function connectEvents(sockets, user, classId) {
  const heard = new Map();
  let answer;
  const answered = () => new Promise((resolve) => (answer = resolve));
  const connected = answered();
  const url = `${user.url}/socket.io/?class=${classId}&locale=en&EIO=4&transport=websocket`;
  const socket = await sockets.open(url, user.headers, (data, own) => {
    const head = data.toString('latin1', 0, 24);
    if (head.startsWith('0')) own.send('40');
    else if (head === '2') own.send('3');
    else if (head.startsWith('42')) heard.set(head.split('"')[1], data);
    else if (head.startsWith('40') || head.startsWith('43')) answer(data);
    else throw new Error(`The server sent ${data}`);
  });
  await connected;

  let calls = 0;
  const encode = (name, input) => `42${calls++}${JSON.stringify([name, input])}`;
  const payloadOf = (data) => JSON.parse(data.toString('utf8', data.indexOf('['))).at(-1);
  async function send(frame) {
    socket.send(frame);
    const reply = payloadOf(await answered());
    if (isRefusal(reply)) throw new Error(`Refused: ${reply.message}`);
    return reply;
  }
  return {
    encode,
    send,
    call: (name, input) => send(encode(name, input)),
    latest: (name) => heard.get(name) && payloadOf(heard.get(name)),
  };
}
