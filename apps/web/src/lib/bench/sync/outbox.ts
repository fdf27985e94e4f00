import type { Envelope, Operation } from '@benchroom/protocol';
import type { Drawer } from './drawer';

export interface Letter extends Envelope {
  operation: Operation;
  at: number;
  /** The code's room at the time. In another, the bench may have another history. */
  room: string;
}

interface Pending extends Letter {
  sent: boolean;
  /** Set by the ack. The letter stays in view until the wiring document shows it. */
  seq?: number;
  /** The wiring document's generation at the ack. */
  generation?: number;
}

const nameOf = (letter: Envelope) => `${letter.client}.${letter.counter}`;

/** Operations on their way to the server, oldest first. Those of earlier pages keep their envelopes, so they apply once. */
export class Outbox {
  pending: Pending[];
  private counter = 0;

  constructor(
    private readonly drawer: Drawer<Letter>,
    private readonly client: string,
  ) {
    const letters = drawer.entries().map(([, letter]) => ({ ...letter, sent: true }));
    this.pending = letters.sort((a, b) => a.at - b.at || a.counter - b.counter);
  }

  get full(): boolean {
    return this.drawer.full;
  }

  /** The next to send. One is in flight at a time, which keeps the order across reconnects. */
  get next(): Pending | undefined {
    return this.pending.find((letter) => letter.seq === undefined);
  }

  /** The latest edit, if the server cannot have seen it. */
  get retractable(): Pending | undefined {
    const last = this.pending.at(-1);
    return last?.sent === false && last.operation.op === 'edit' ? last : undefined;
  }

  add(operation: Operation, room: string): void {
    // Never earlier than the letter before, even if the clock is set back.
    const at = Math.max(Date.now(), (this.pending.at(-1)?.at ?? 0) + 1);
    const letter = { client: this.client, counter: ++this.counter, operation, at, room };
    this.drawer.put(nameOf(letter), letter);
    this.pending.push({ ...letter, sent: false });
  }

  acknowledge(letter: Pending, seq: number, generation: number): void {
    Object.assign(letter, { seq, generation });
    this.drawer.remove(nameOf(letter));
  }

  /** Removes a refused letter, and a waiting undo that was meant for it and would now take back something else. */
  withdraw(letter: Pending): void {
    const undo = letter.operation.op === 'undo' ? undefined : this.undoOf(letter);
    if (undo) this.remove(undo);
    this.remove(letter);
  }

  remove(letter: Pending): void {
    this.pending = this.pending.filter((other) => other !== letter);
    this.drawer.remove(nameOf(letter));
  }

  private undoOf(letter: Pending): Pending | undefined {
    let above = 0;
    for (const later of this.pending.slice(this.pending.indexOf(letter) + 1)) {
      const { operation } = later;
      if (operation.op !== 'undo') above++;
      else if (operation.seq === undefined && above-- === 0) return later;
    }
  }
}
