import { appliedKey, SYNC_CLOSE, WIRING_DOC } from '@benchroom/protocol';
import { refuse } from '../access/refused';
import type { AlteringEntry } from '../benches/entry';
import type { LiveBench } from '../benches/live-bench';
import { type Peer, SYNC_STEP, syncMessage, type SyncRoom } from './peer';
import { updateOf, type Write } from './wiring-update';

const NO_NEWS = syncMessage(SYNC_STEP.update, new Uint8Array([0, 0]));

/**
 * The wiring as a Yjs document that clients only read. The server keeps no copy of it: an edit's update follows from
 * its entry, and a first sync from the bench. Each ranks above all that came before it in the log.
 */
export class WiringRoom implements SyncRoom {
  readonly name: string;
  readonly peers = new Set<Peer>();
  /** What a client that returns may have missed, besides the parts that are there. */
  private readonly removed = new Set<string>();
  private readonly applied = new Map<string, number>();

  constructor(private readonly bench: LiveBench) {
    this.name = bench.wiringRoom;
  }

  sync(peer: Peer): void {
    if (!this.peers.has(peer)) return;
    const { bench, seq } = this.bench.record;
    const writes = [
      ...bench.parts.map((part): Write => [WIRING_DOC.parts, part.id, part]),
      ...[...this.removed].map((id): Write => [WIRING_DOC.parts, id, null]),
      ...[...this.applied].map(([key, counter]): Write => [WIRING_DOC.applied, key, counter]),
    ];
    peer.send(syncMessage(SYNC_STEP.missing, updateOf(2 * seq + 1, [...writes, [WIRING_DOC.meta, 'seq', seq]])));
    peer.synced = true;
  }

  write(): never {
    throw refuse('forbidden');
  }

  /** Nobody has a cursor here. The echo tells the client that the connection is alive. */
  awareness(peer: Peer): void {
    peer.send(NO_NEWS);
  }

  leave(peer: Peer): void {
    this.peers.delete(peer);
  }

  show({ changes, seq, by, envelope }: AlteringEntry): void {
    const writes: Write[] = [[WIRING_DOC.meta, 'seq', seq]];
    for (const { id, after } of changes) {
      writes.push([WIRING_DOC.parts, id, after]);
      if (after) this.removed.delete(id);
      else this.removed.add(id);
    }
    if (envelope) {
      const key = appliedKey(by, envelope.client);
      writes.push([WIRING_DOC.applied, key, envelope.counter]);
      this.applied.set(key, envelope.counter);
    }
    const message = syncMessage(SYNC_STEP.update, updateOf(2 * seq, writes));
    for (const peer of this.peers) if (peer.synced) peer.send(message);
  }

  retire(): void {
    for (const peer of this.peers) peer.close(SYNC_CLOSE.stale, 'stale');
    this.peers.clear();
  }
}
