import { once } from 'node:events';
import { SYNC_PATH } from '@benchroom/protocol';

const open = (user, path) => new user.WebSocket(user.url.replace('http', 'ws') + path).on('error', () => {});

/** The bare WebSocket under socket.io, for frames that no client library would send. */
export async function eventSocket(user, classId, { greet = true } = {}) {
  const socket = open(user, `/socket.io/?EIO=4&transport=websocket&class=${classId}`);
  await once(socket, 'message');
  if (greet) socket.send('40');
  if (greet) await once(socket, 'message');
  return socket;
}

/** The bare WebSocket of the code room of the user's bench. */
export async function codeSocket(user, classId) {
  const { rooms } = await user.call('getBench', { benchId: user.benchId });
  const socket = open(user, `${SYNC_PATH}/${classId}/${user.benchId}/${rooms.code}`);
  await once(socket, 'open');
  return socket;
}
