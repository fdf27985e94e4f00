import { Injectable } from '@nestjs/common';
import { Access } from '../access/access.service';
import { Rates } from '../access/rates';
import { type Entry, isAltering } from '../benches/entry';
import type { LiveBench } from '../benches/live-bench';
import { isPaused } from '../live/controls';
import { logFault } from '../log';
import { Signals } from '../signals';
import { CodeRoom } from './code-room';
import type { Peer, SyncRoom } from './peer';
import { WiringRoom } from './wiring-room';

interface BenchRooms {
  wiring?: WiringRoom;
  code?: CodeRoom;
}

/** The two y-websocket rooms of each bench, fed from its committed entries. */
@Injectable()
export class Rooms {
  private readonly byBench = new WeakMap<LiveBench, BenchRooms>();
  private readonly held = new Map<Peer, CodeRoom>();

  constructor(
    private readonly access: Access,
    private readonly rates: Rates,
    signals: Signals,
  ) {
    signals.on('entry', (bench, entry) => {
      const rooms = this.byBench.get(bench);
      if (rooms) pass(bench, rooms, entry);
    });
    signals.on('bench', (bench) => {
      const rooms = this.byBench.get(bench);
      if (rooms) retireOldWiring(bench, rooms);
    });
    signals.on('class', () => {
      for (const [peer, room] of this.held) {
        if (isPaused(peer.who.class) || peer.who.class.settings.archived) continue;
        this.held.delete(peer);
        room.askForMissing(peer).catch(logFault);
      }
    });
  }

  /** Undefined for a name that is no longer in use. */
  named(bench: LiveBench, name?: string): SyncRoom | undefined {
    const rooms = this.byBench.get(bench) ?? {};
    this.byBench.set(bench, rooms);
    if (name === bench.wiringRoom) return (rooms.wiring ??= new WiringRoom(bench));
    if (name === bench.codeRoom) return (rooms.code ??= new CodeRoom(bench, this.access, this.rates, this.held));
  }
}

function pass(bench: LiveBench, rooms: BenchRooms, entry: Entry): void {
  const { wiring, code } = rooms;
  if (entry.kind === 'typed') code?.show(entry.update);
  if (entry.kind === 'code_rebuilt') code?.retire();
  if (isAltering(entry)) {
    wiring?.show(entry);
    if (entry.code) code?.show(entry.code.update);
  }
  retireOldWiring(bench, rooms);
}

function retireOldWiring(bench: LiveBench, rooms: BenchRooms): void {
  if (!rooms.wiring || rooms.wiring.name === bench.wiringRoom) return;
  rooms.wiring.retire();
  rooms.wiring = undefined;
}
