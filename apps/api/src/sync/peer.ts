import { LIMITS, SYNC_MESSAGE } from '@benchroom/protocol';
import * as encoding from 'lib0/encoding';
import type { WebSocket } from 'ws';
import type { AtBench } from '../access/access.service';

/** The kinds of sync message in y-protocols. */
export const SYNC_STEP = { stateVector: 0, missing: 1, update: 2 } as const;

export function syncMessage(step: number, payload: Uint8Array): Uint8Array {
  return encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, SYNC_MESSAGE.sync);
    encoding.writeVarUint(encoder, step);
    encoding.writeVarUint8Array(encoder, payload);
  });
}

/** One y-websocket client in one room. */
export class Peer {
  /** It has had the whole document, so it can follow updates. */
  synced = false;
  /** The server closed it. What a client sent before it left by itself still counts. */
  dismissed = false;

  constructor(
    private readonly socket: WebSocket,
    public who: AtBench,
  ) {}

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(message: Uint8Array): void {
    // A reader that falls far behind is cut off, and syncs afresh when it returns.
    if (this.socket.bufferedAmount > LIMITS.bytes.backlog) this.socket.terminate();
    else this.socket.send(message);
  }

  close(code: number, reason: string): void {
    this.dismissed = true;
    this.socket.close(code, reason);
  }
}

export interface SyncRoom {
  readonly peers: Set<Peer>;
  /** Answers a client's state vector with what it lacks. */
  sync(peer: Peer, stateVector: Uint8Array): Promise<void> | void;
  write(peer: Peer, update: Uint8Array, step: number): Promise<void> | void;
  awareness(peer: Peer, update: Uint8Array): void;
  leave(peer: Peer): void;
}
