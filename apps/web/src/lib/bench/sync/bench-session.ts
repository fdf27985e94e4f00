import { applyCommands, type Bench, type Command, type CommandRefusal } from '@benchroom/circuit';
import { type BenchState, isRefusal, LIMITS, type Operation, type Presence } from '@benchroom/protocol';
import type { Locale } from '@benchroom/words';
import { uuidv4 } from 'lib0/random';
import type { CameraLink } from './camera-link';
import { CodeLink } from './code-link';
import { type Device, thisDevice } from './device';
import { Drawer, moveWork } from './drawer';
import { Outbox } from './outbox';
import { isFinal, RETRY_MS, ServerLink } from './server-link';
import type { TabAnswers } from './tab-answers';
import type { Dropped, SessionView } from './view';
import { WiringLink } from './wiring-link';

/** One open bench, as a Svelte store. Edits show at once and wait on the device until the server has them. */
export class BenchSession {
  view: SessionView;
  private readonly listeners = new Set<(view: SessionView) => void>();
  private readonly outbox: Outbox;
  private readonly server: ServerLink;
  private readonly wiring: WiringLink;
  private readonly code: CodeLink;
  private readonly droppedDrawer: Drawer<Dropped>;
  private dropped: SessionView['dropped'];
  private bench: Bench | null = null;
  /** Edits taken back before they were sent, for redo. */
  private retracted: Operation[] = [];
  private sending = false;
  /** The server was reached and could not take the last operation. */
  private stalled = false;
  private notesSave: SessionView['save'] = 'saved';

  constructor(
    private state: BenchState,
    locale: Locale,
    device: Device = thisDevice(),
  ) {
    for (const place of state.formerly ?? [])
      moveWork(device.storage, place, { personId: state.you.id, benchId: state.benchId });
    const client = uuidv4() as string;
    const drawer = <Item>(kind: string) => new Drawer<Item>(device.storage, state.you.id, state.benchId, kind);
    const changed = () => this.publish();
    this.droppedDrawer = drawer('dropped');
    this.dropped = this.droppedDrawer.entries().map(([id, work]) => ({ ...work, id }));
    this.outbox = new Outbox(drawer('edits'), client);
    this.wiring = new WiringLink(
      device,
      state,
      () => this.project(),
      () => this.outbox.pending.some(({ seq }) => seq !== undefined),
    );
    this.code = new CodeLink(device, state, drawer('code'), client, {
      changed,
      dropped: (files) => this.drop({ files }),
    });
    this.server = new ServerLink(device, state, locale, {
      changed: () => this.followConnection(),
      state: (next) => this.follow(next),
      lastSave: () => this.lastSave(),
    });
    this.view = this.snapshot();
  }

  /** Starts from what the server once confirmed, while it is out of reach. Work that waits is laid over that. */
  resume({ wiring, code }: { wiring: Bench; code: string }): void {
    this.wiring.bench = wiring;
    this.code.resume(code);
    this.project();
  }

  get camera(): CameraLink {
    return this.server.camera;
  }

  get answers(): TabAnswers {
    return this.server.answers;
  }

  subscribe(listener: (view: SessionView) => void): () => void {
    this.listeners.add(listener);
    listener(this.view);
    return () => this.listeners.delete(listener);
  }

  /** Board notes travel by themselves, and count towards "Saved" all the same. */
  reportNotes(save: SessionView['save']): void {
    if (save === this.notesSave) return;
    this.notesSave = save;
    this.publish();
  }

  /** Null if the edit fits the bench in view. The server still has the last word. */
  edit(commands: Command[]): CommandRefusal | null {
    const result = this.bench && applyCommands(this.bench, commands);
    if (result && 'refused' in result) return result;
    this.retracted = [];
    this.post({ op: 'edit', commands });
    return null;
  }

  undo(seq?: number): void {
    const unsent = seq === undefined ? this.outbox.retractable : undefined;
    if (unsent) {
      this.outbox.remove(unsent);
      this.retracted.push(unsent.operation);
      this.project();
    } else if (this.online) this.post({ op: 'undo', seq });
  }

  redo(): void {
    const operation = this.retracted.pop();
    if (operation || this.online) this.post(operation ?? { op: 'redo' });
  }

  startOver(): void {
    this.post({ op: 'start_over' });
  }

  sendPresence(presence: Presence): void {
    this.server.sendPresence(presence);
  }

  speak(locale: Locale): void {
    this.server.speak(locale);
  }

  dismiss(id: string): void {
    this.droppedDrawer.remove(id);
    this.dropped = this.dropped.filter((work) => work.id !== id);
    this.publish();
  }

  /** True once the server has committed everything; false as soon as it is out of reach. */
  whenSaved(): Promise<boolean> {
    return new Promise((resolve) => {
      const check = () => {
        const save = this.saveStatus();
        if (save === 'saving') return;
        this.listeners.delete(check);
        resolve(save === 'saved');
      };
      this.subscribe(check);
    });
  }

  close(): void {
    this.server.close();
    for (const room of this.rooms) room.close();
    this.publish();
    this.listeners.clear();
  }

  private get online(): boolean {
    return this.server.connection === 'online';
  }

  private get maySend(): boolean {
    return this.online && !this.state.controls.paused && !this.state.archived;
  }

  /** True once the page has stopped taking edits and the server has them all. It answers before the server gives up. */
  private lastSave(): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (saved: boolean) => {
        clearTimeout(timer);
        this.listeners.delete(check);
        resolve(saved);
      };
      const check = ({ state, save }: SessionView) => state.controls.ending && save === 'saved' && answer(true);
      const timer = setTimeout(() => answer(false), LIMITS.lifetime.lastSave * 0.75);
      this.subscribe(check);
    });
  }

  private get rooms() {
    return [this.wiring.room, this.code.room];
  }

  /** Only the main connection has a heartbeat. When it is lost, the rooms' connections may be dead too. */
  private followConnection(): void {
    if (this.view.connection === 'online' && this.server.connection === 'offline') {
      for (const room of this.rooms) room.redial();
    }
    this.publish();
  }

  private follow(state: BenchState): void {
    // Either the code has changed, or the wiring has and its room did not say so.
    if (state.revision > Math.max(this.state.revision, this.wiring.seq)) {
      for (const room of this.rooms) room.probe();
    }
    this.state = state;
    this.wiring.follow(state);
    this.code.follow(state);
    this.publish();
    void this.send();
  }

  private post(operation: Operation): void {
    this.outbox.add(operation, this.state.rooms.code);
    this.project();
    void this.send();
  }

  private async send(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    for (let letter = this.outbox.next; letter && this.maySend; letter = this.outbox.next) {
      // After a restored backup, an undo would take back something that was never meant.
      if (letter.room !== this.state.rooms.code && letter.operation.op !== 'edit') {
        this.outbox.remove(letter);
        this.project();
        continue;
      }
      letter.sent = true;
      const reply = await this.server.operate(letter);
      // Without access there is no verdict on the edit itself, so it waits for this person's return.
      if (this.server.ended) break;
      this.stalled = false;
      if (isFinal(reply)) {
        this.outbox.withdraw(letter);
        this.drop({ operation: letter.operation, refusal: reply });
      } else if (reply && !isRefusal(reply)) this.outbox.acknowledge(letter, reply.seq, this.wiring.generation);
      else this.stalled = true;
      this.project();
      if (this.stalled) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.sending = false;
  }

  private drop(work: Dropped): void {
    const id = uuidv4() as string;
    // A refused undo or redo holds no work, so it is told once and not kept.
    if ('files' in work || work.operation.op === 'edit') this.droppedDrawer.put(id, work);
    this.dropped = [...this.dropped, { ...work, id }];
  }

  /** Lays the pending edits over the committed wiring. */
  private project(): void {
    let bench = this.wiring.bench;
    for (const letter of this.outbox.pending) {
      if (this.wiring.shows(letter)) {
        if (letter.seq !== undefined) this.outbox.remove(letter);
      } else if (bench && letter.operation.op === 'edit') {
        const result = applyCommands(bench, letter.operation.commands);
        if (!('refused' in result)) bench = result.bench;
      }
    }
    this.bench = bench;
    this.publish();
  }

  private saveStatus(): SessionView['save'] {
    if (!this.outbox.next && !this.code.unsaved) return 'saved';
    const moving = this.maySend && !this.stalled && (!this.code.unsaved || this.code.moving);
    if (moving) return 'saving';
    return this.outbox.full || this.code.full ? 'at_risk' : 'waiting';
  }

  private snapshot(): SessionView {
    const { connection, ended, partners } = this.server;
    const save = this.saveStatus();
    return {
      state: this.state,
      bench: this.bench,
      files: this.code.files,
      code: this.code.shared,
      connection,
      ended,
      partners,
      save: save === 'saved' ? this.notesSave : save,
      canUndo:
        this.outbox.retractable !== undefined ||
        (this.online && (this.state.canUndo || this.outbox.pending.length > 0)),
      canRedo: this.retracted.length > 0 || (this.online && this.state.canRedo),
      dropped: this.dropped,
    };
  }

  private publish(): void {
    this.view = this.snapshot();
    for (const listener of this.listeners) listener(this.view);
  }
}
