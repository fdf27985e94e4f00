import { type BenchState, SYNC_PATH } from '@benchroom/protocol';
import { WebsocketProvider } from 'y-websocket';
import * as Y from 'yjs';
import type { Device } from './device';

const WATCH_MS = 1000;
const PATIENCE_MS = 5000;

/** A new document, connected to one of a bench's two rooms. */
export class Room {
  readonly provider: WebsocketProvider;
  private probedAt = 0;
  private readonly watch: ReturnType<typeof setInterval>;

  constructor(device: Device, state: BenchState, name: string, awaitsAnswer: () => boolean) {
    const server = `${device.origin.replace(/^http/, 'ws')}${SYNC_PATH}/${state.classId}/${state.benchId}`;
    this.provider = new WebsocketProvider(server, name, new Y.Doc(), {
      // Tabs must not pass each other what the server has not committed.
      disableBc: true,
      params: { as: state.you.id },
      WebSocketPolyfill: device.WebSocket,
      maxBackoffTime: 2000,
    });
    this.watch = this.watchForSilence(awaitsAnswer);
  }

  /** The server echoes awareness, so this shows whether a connection that only listens is still alive. */
  probe(): void {
    const { awareness } = this.provider;
    this.probedAt = Date.now();
    awareness.setLocalState(awareness.getLocalState());
  }

  /** Takes a new connection, which may lead past a server that has frozen. The document stays. */
  redial(): void {
    if (!this.provider.shouldConnect) return;
    this.provider.disconnect();
    this.provider.connect();
  }

  close(): void {
    clearInterval(this.watch);
    this.provider.destroy();
    this.provider.doc.destroy();
  }

  /** y-websocket waits 30 s on a silent connection, and for ever on one that does not open. */
  private watchForSilence(awaitsAnswer: () => boolean) {
    const { provider } = this;
    let [since, patience] = [Date.now(), PATIENCE_MS];
    return setInterval(() => {
      const now = Date.now();
      const isProbed = provider.wsLastMessageReceived < this.probedAt;
      if (provider.synced && !isProbed && !awaitsAnswer()) patience = PATIENCE_MS;
      else if (provider.ws) {
        if (now - Math.max(since, provider.wsLastMessageReceived) < patience) return;
        // The network may only be slow.
        patience *= 2;
        this.redial();
      }
      since = now;
    }, WATCH_MS);
  }
}
