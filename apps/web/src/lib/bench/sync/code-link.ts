import {
  type BenchState,
  CODE_DOC,
  type Files,
  filesOf,
  fingerprint,
  SYNC_CLOSE,
  SYNC_MESSAGE,
} from '@benchroom/protocol';
import { fromBase64, toBase64 } from 'lib0/buffer';
import { readVarString } from 'lib0/decoding';
import type { Awareness } from 'y-protocols/awareness';
import type { WebsocketProvider } from 'y-websocket';
import * as Y from 'yjs';
import type { Device } from './device';
import type { Drawer } from './drawer';
import { Room } from './room';

export interface UnsentCode {
  room: string;
  /** The whole Yjs document, which merges with whatever the server has by then. */
  update: string;
  /** The same as plain text, for when it cannot merge. */
  files: Files;
}

export interface SharedCode {
  texts: Y.Map<Y.Text>;
  awareness: Awareness;
}

/** The co-edited code, and whether the server has committed what was typed here. */
export class CodeLink {
  /** Null until the first sync. A new object means a new document. */
  shared: SharedCode | null = null;
  files: Files = {};
  unsaved = false;
  /** A new one for each document. */
  room: Room;
  /** The server could not commit the last of it. A new connection alone does not show that it now can. */
  private stalled = false;

  constructor(
    private readonly device: Device,
    private state: BenchState,
    private readonly drawer: Drawer<UnsentCode>,
    private readonly client: string,
    private readonly on: { changed(): void; dropped(files: Files): void },
  ) {
    this.room = this.connect();
  }

  get moving(): boolean {
    return this.room.provider.synced && !this.stalled;
  }

  get full(): boolean {
    return this.drawer.full;
  }

  follow(state: BenchState): void {
    const moved = state.rooms.code !== this.state.rooms.code;
    this.state = state;
    if (moved || (this.unsaved && state.role === 'viewer')) this.startAfresh();
  }

  /** Takes the document as the server once had it, as base64, in place of a first sync. */
  resume(update: string): void {
    const { provider } = this.room;
    Y.applyUpdate(provider.doc, fromBase64(update), provider);
    this.share(provider, this.state.rooms.code);
  }

  private connect(): Room {
    const name = this.state.rooms.code;
    const room = new Room(
      this.device,
      this.state,
      name,
      () => this.unsaved && !this.state.controls.paused && !this.state.archived,
    );
    const { provider } = room;
    const texts = provider.doc.getMap<Y.Text>(CODE_DOC.files);

    provider.doc.on('update', (_update, origin) => {
      this.files = filesOf(texts);
      if (origin !== provider) {
        this.unsaved = true;
        this.drawer.put(this.client, {
          room: name,
          update: toBase64(Y.encodeStateAsUpdate(provider.doc)),
          files: this.files,
        });
      }
      this.on.changed();
    });
    provider.messageHandlers[SYNC_MESSAGE.saved] = (_encoder, decoder) => {
      if (readVarString(decoder) !== fingerprint(this.files)) return;
      this.settle();
      this.on.changed();
    };
    provider.on('sync', (synced) => {
      if (synced && !this.shared) this.share(provider, name);
      this.on.changed();
    });
    provider.on('connection-close', (event) => {
      if (event?.reason === 'not_saved') this.stalled = true;
    });
    provider.on('closed', ({ code }) => {
      if (code === SYNC_CLOSE.badUpdate) this.startAfresh();
    });
    return room;
  }

  /** Opens the code for editing, with what other pages left. Whatever is new in that is stored again at once. */
  private share({ doc, awareness }: WebsocketProvider, room: string): void {
    this.shared = { texts: doc.getMap(CODE_DOC.files), awareness };
    for (const [name, unsent] of this.drawer.entries()) {
      this.drawer.remove(name);
      if (unsent.room === room && this.state.role !== 'viewer') Y.applyUpdate(doc, fromBase64(unsent.update));
      else this.on.dropped(unsent.files);
    }
  }

  private settle(): void {
    this.unsaved = this.stalled = false;
    this.drawer.remove(this.client);
  }

  /** This document can no longer merge with the server's, so what was typed is handed back as text. */
  private startAfresh(): void {
    const { unsaved } = this;
    // First, so that a full device has room for the text.
    this.settle();
    if (unsaved) this.on.dropped(this.files);
    this.room.close();
    this.shared = null;
    this.room = this.connect();
    this.on.changed();
  }
}
