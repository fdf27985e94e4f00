import {
  type BenchState,
  type ClientEvents,
  type Envelope,
  isRefusal,
  LIMITS,
  type Operation,
  type Presence,
  type Refusal,
  type ServerEvents,
  TRANSIENT_REFUSALS,
} from '@benchroom/protocol';
import { createWords, type Locale } from '@benchroom/words';
import { io, type Socket } from 'socket.io-client';
import { CameraLink } from './camera-link';
import type { Device } from './device';
import en from './messages/en.json';
import tr from './messages/tr.json';
import { TabAnswers } from './tab-answers';
import type { Partner, SessionView } from './view';

export const RETRY_MS = 1000;
const ACK_MS = 10_000;
/** What socket.io wraps round an event's input. */
const FRAMING_BYTES = 64;

const say = createWords({ en, tr });

export const isFinal = (reply: unknown): reply is Refusal =>
  isRefusal(reply) && !TRANSIENT_REFUSALS.includes(reply.refused);

/** The socket.io connection of one open bench. It keeps trying until the server says no for good. */
export class ServerLink {
  connection: SessionView['connection'] = 'connecting';
  ended: Refusal | null = null;
  partners: Partner[] = [];
  readonly answers = new TabAnswers();
  readonly camera: CameraLink;
  private readonly socket: Socket<ServerEvents, ClientEvents>;
  private readonly benchId: string;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    device: Device,
    state: BenchState,
    private locale: Locale,
    private readonly on: { state(state: BenchState): void; changed(): void; lastSave(): Promise<boolean> },
  ) {
    this.benchId = state.benchId;
    this.socket = io(device.origin, {
      query: { class: state.classId, as: state.you.id, locale },
      transports: ['websocket'],
      forceNew: true,
      timeout: 5000,
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
      ...device.socketOptions,
    });
    this.camera = new CameraLink(this.socket, this.benchId);
    this.socket.on('connect', () => void this.open());
    this.socket.on('disconnect', () => this.lost());
    this.socket.on('connect_error', (error: Error & { data?: unknown }) =>
      isFinal(error.data) ? this.end(error.data) : this.lost(),
    );
    this.socket.on('revoked', (refusal) => this.end(refusal));
    this.socket.on('lesson:ending', (ack) => void on.lastSave().then(ack));
    this.socket.on('bench:state', (next) => on.state(next));
    this.socket.on('tab:request', (request, ack) => void this.answers.answer(request).then(ack));
    this.socket.on('tab:cancel', (id) => this.answers.cancel(id));
    this.socket.on('bench:presence', ({ from, person, presence }) => {
      const others = this.partners.filter((partner) => partner.from !== from);
      this.partners = presence ? [...others, { from, person, presence }] : others;
      on.changed();
    });
  }

  /** Undefined when no answer came. */
  async operate({
    client,
    counter,
    operation,
  }: Envelope & { operation: Operation }): Promise<{ seq: number } | Refusal | undefined> {
    const input = { benchId: this.benchId, client, counter, operation };
    // The server would close the socket without an answer, and so at every resend.
    if (new Blob([JSON.stringify(input)]).size + FRAMING_BYTES > LIMITS.bytes.event)
      return { refused: 'too_large', message: say(this.locale, 'tooLarge') };
    return this.socket
      .timeout(ACK_MS)
      .emitWithAck('bench:operate', input)
      .catch(() => undefined);
  }

  sendPresence(presence: Presence): void {
    if (this.connection === 'online') this.socket.emit('bench:presence', { benchId: this.benchId, presence });
  }

  speak(locale: Locale): void {
    if (this.locale === locale || this.connection === 'ended') return;
    this.locale = locale;
    this.socket.io.opts.query = { ...this.socket.io.opts.query, locale };
    this.socket.disconnect().connect();
  }

  close(): void {
    this.connection = 'ended';
    clearTimeout(this.retry);
    this.socket.disconnect();
  }

  private async open(): Promise<void> {
    const reply = await this.socket
      .timeout(ACK_MS)
      .emitWithAck('bench:open', { benchId: this.benchId })
      .catch(() => undefined);
    if (this.connection === 'ended') return;
    if (isFinal(reply)) return this.end(reply);
    if (!reply || isRefusal(reply)) return this.lost();
    this.connection = 'online';
    this.on.state(reply);
  }

  private lost(): void {
    if (this.connection === 'ended') return;
    this.connection = 'offline';
    this.partners = [];
    // socket.io reconnects by itself only after a fault of the network.
    clearTimeout(this.retry);
    this.retry = setTimeout(() => {
      if (!this.socket.active) this.socket.connect();
      else if (this.socket.connected && this.connection === 'offline') void this.open();
    }, RETRY_MS);
    this.on.changed();
  }

  private end(refusal: Refusal): void {
    this.ended = refusal;
    this.close();
    this.on.changed();
  }
}
