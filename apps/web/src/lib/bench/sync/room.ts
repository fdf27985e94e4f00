import { type BenchState, SYNC_PATH } from '@benchroom/protocol';
import { WebsocketProvider } from 'y-websocket';
import * as Y from 'yjs';
import type { Device } from './device';

const WATCH_MS = 1000;
const PATIENCE_MS = 5000;

/** Takes a new connection, which may lead past a server that has frozen. The document stays. */
export function redial(provider: WebsocketProvider): void {
  if (!provider.shouldConnect) return;
  provider.disconnect();
  provider.connect();
}

const probedAt = new WeakMap<WebsocketProvider, number>();

/** The server echoes awareness, so this shows whether a connection that only listens is still alive. */
export function probe(provider: WebsocketProvider): void {
  probedAt.set(provider, Date.now());
  provider.awareness.setLocalState(provider.awareness.getLocalState());
}

/** y-websocket waits 30 s on a silent connection, and for ever on one that does not open. */
function watchForSilence(provider: WebsocketProvider, awaitsAnswer: () => boolean): void {
  let [since, patience] = [Date.now(), PATIENCE_MS];
  const timer = setInterval(() => {
    const now = Date.now();
    const isProbed = provider.wsLastMessageReceived < (probedAt.get(provider) ?? 0);
    if (provider.synced && !isProbed && !awaitsAnswer()) patience = PATIENCE_MS;
    else if (provider.ws) {
      if (now - Math.max(since, provider.wsLastMessageReceived) < patience) return;
      // The network may only be slow.
      patience *= 2;
      redial(provider);
    }
    since = now;
  }, WATCH_MS);
  provider.doc.on('destroy', () => clearInterval(timer));
}

/** A new document, connected to one of a bench's two rooms. */
export function connectRoom(
  device: Device,
  state: BenchState,
  room: string,
  awaitsAnswer: () => boolean,
): WebsocketProvider {
  const server = `${device.origin.replace(/^http/, 'ws')}${SYNC_PATH}/${state.classId}/${state.benchId}`;
  const provider = new WebsocketProvider(server, room, new Y.Doc(), {
    // Tabs must not pass each other what the server has not committed.
    disableBc: true,
    params: { as: state.you.id },
    WebSocketPolyfill: device.WebSocket,
    maxBackoffTime: 2000,
  });
  watchForSilence(provider, awaitsAnswer);
  return provider;
}

export function leaveRoom(provider: WebsocketProvider): void {
  provider.destroy();
  provider.doc.destroy();
}
