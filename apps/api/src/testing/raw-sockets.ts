import { once } from 'node:events';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { REST, SYNC_PATH } from '@benchroom/protocol';
import { ClassExport } from '../records/class-export';

const open = (user, path) => new user.WebSocket(user.url.replace('http', 'ws') + path).on('error', () => {});

/** The bare WebSocket under socket.io, for frames that no client library would send. */
export async function eventSocket(user, classId, { greet = true } = {}) {
  const socket = open(user, `/socket.io/?EIO=4&transport=websocket&class=${classId}`);
  await once(socket, 'message');
  if (greet) socket.send('40');
  if (greet) await once(socket, 'message');
  return socket;
}

/** Asks for a class's file and never reads it. Gives the endless stream that its `holder` sends in its place. */
export function unreadExport(holder, { teacher, classId }) {
  const file = Object.assign(new Readable(), { made: 0 });
  file._read = (size) => {
    file.made += size;
    setImmediate(() => file.push(Buffer.alloc(size)));
  };
  const exporter = holder.app.get(ClassExport);
  exporter.of = () => delete exporter.of && file;
  const { method, path } = REST.exportClass;
  request(teacher.url + path.replace(':classId', classId), { method, headers: teacher.headers, agent: false })
    .on('response', (response) => response.on('error', () => {}))
    .on('error', () => {})
    .end();
  return file;
}

/** The bare WebSocket of the code room of the user's bench. */
export async function codeSocket(user, classId) {
  const { rooms } = await user.call('getBench', { benchId: user.benchId });
  const socket = open(user, `${SYNC_PATH}/${classId}/${user.benchId}/${rooms.code}`);
  await once(socket, 'open');
  return socket;
}
