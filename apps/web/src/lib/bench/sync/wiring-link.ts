import { type Bench, benchOf, type Part } from '@benchroom/circuit';
import { appliedKey, type BenchState, type Envelope, WIRING_DOC } from '@benchroom/protocol';
import type { Device } from './device';
import { Room } from './room';

/** The wiring as the server has committed it. It is only ever read here. */
export class WiringLink {
  /** Null until the first sync. It stays in view while a rebuilt room loads. */
  bench: Bench | null = null;
  /** The last entry that `bench` shows. */
  seq = -1;
  /** Counts the rooms that this page has been sent to. */
  generation = 0;
  /** A new one at each generation. */
  room: Room;
  /** The generation that `bench` came from. */
  private shown = 0;
  private applied = new Map<string, number>();

  constructor(
    private readonly device: Device,
    private state: BenchState,
    private readonly changed: () => void,
    /** An edit was acknowledged, and is not yet shown. */
    private readonly isBehind: () => boolean,
  ) {
    this.room = this.connect();
  }

  follow(state: BenchState): void {
    const moved = state.rooms.wiring !== this.state.rooms.wiring;
    this.state = state;
    if (!moved) return;
    this.generation++;
    this.room.close();
    this.room = this.connect();
  }

  /** Whether `bench` already shows this operation. */
  shows(letter: Envelope & { seq?: number; generation?: number }): boolean {
    // A room that was entered after the ack has the last word: a restored backup may have taken the edit away.
    if (letter.generation !== undefined && letter.generation < this.shown) return true;
    const counter = this.applied.get(appliedKey(this.state.you.id, letter.client)) ?? 0;
    return counter >= letter.counter || (letter.seq !== undefined && this.seq >= letter.seq);
  }

  private connect(): Room {
    const room = new Room(this.device, this.state, this.state.rooms.wiring, this.isBehind);
    const { doc } = room.provider;
    doc.on('update', () => {
      this.bench = benchOf(doc.getMap<Part>(WIRING_DOC.parts).values());
      this.shown = this.generation;
      this.applied = new Map(doc.getMap<number>(WIRING_DOC.applied).entries());
      this.seq = doc.getMap<number>(WIRING_DOC.meta).get('seq') ?? -1;
      this.changed();
    });
    return room;
  }
}
