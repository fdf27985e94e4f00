import type { WebSocket } from 'ws';
import { type Rates, weightOf } from '../access/rates';

/** Frames before a socket is let in: its greeting, and heartbeats while the database is slow. */
const KNOCKS = 4;

/** For both kinds of socket. A peer that never answers a close would hold its buffers for 30 s. */
export const SOCKET_OPTIONS = { closeTimeout: 2000, maxFragments: 512, maxBufferedChunks: 8192, autoPong: false };

/**
 * Counts every frame, also those that no handler sees, and cuts the socket off once its sender is past all refusals.
 * One that has no sender yet may only knock.
 */
export function meter(socket: WebSocket, rates: Rates, sender: { key?: string }): void {
  let knocks = 0;
  function count(data: Buffer): void {
    const weight = weightOf(data.length);
    const isOver = sender.key ? rates.count('traffic', sender.key, weight) > 0 : (knocks += weight) > KNOCKS;
    if (!isOver) return;
    // The frames that have already arrived would still be handed out.
    socket.removeAllListeners('message');
    socket.terminate();
  }
  socket.prependListener('message', count).on('pong', count).on('ping', count).on('ping', answerPing);
}

/** Not while anything waits to be sent, or pongs would pile up for a peer that never reads. */
function answerPing(this: WebSocket, data: Buffer): void {
  if (this.bufferedAmount === 0) this.pong(data);
}
