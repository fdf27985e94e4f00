import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { LIMITS, SYNC_CLOSE, SYNC_MESSAGE, SYNC_PATH, TRANSIENT_REFUSALS } from '@benchroom/protocol';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import * as decoding from 'lib0/decoding';
import { type WebSocket, WebSocketServer } from 'ws';
import { Access, type AtBench } from '../access/access.service';
import { rateKey } from '../access/caller';
import { Connections } from '../access/connections';
import { Rates } from '../access/rates';
import { asRefused, Refused } from '../access/refused';
import { Handshakes } from './handshakes';
import { meter, SOCKET_OPTIONS } from './meter';
import { Peer, SYNC_STEP, type SyncRoom } from './peer';
import { Rooms } from './rooms';

const TRY_AGAIN_LATER = 1013;
/** A client renews its awareness every 15 s, and a browser may slow a hidden tab's timers to one a minute. */
const SILENCE_MS = 90_000;
/** A few bytes can ask for the whole document, so that counts as this many messages. */
const SYNC_WEIGHT = 20;

function closeFor(socket: WebSocket | Peer, error: unknown): void {
  if (!(error instanceof Refused)) return socket.close(SYNC_CLOSE.badUpdate, 'bad_update');
  const { code } = error.reason;
  socket.close(TRANSIENT_REFUSALS.includes(code) ? TRY_AGAIN_LATER : SYNC_CLOSE.forbidden, code);
}

/** Speaks y-websocket at `/sync/CLASS/BENCH/ROOM`. */
@Injectable()
export class YjsServer implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly server = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.bytes.syncMessage,
    ...SOCKET_OPTIONS,
  });

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly handshakes: Handshakes,
    private readonly access: Access,
    private readonly connections: Connections,
    private readonly rates: Rates,
    private readonly rooms: Rooms,
  ) {}

  onApplicationBootstrap(): void {
    (this.http.httpAdapter.getHttpServer() as Server).on(
      'upgrade',
      (request: IncomingMessage, stream: Duplex, head: Buffer) => {
        if (request.url?.startsWith(`${SYNC_PATH}/`)) void this.upgrade(request, stream, head);
        else if (!request.url?.startsWith('/socket.io/')) stream.destroy();
      },
    );
  }

  onModuleDestroy(): void {
    this.server.close();
    for (const socket of this.server.clients) socket.terminate();
  }

  private async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    stream.on('error', () => stream.destroy());
    const [classId, benchId, name] = (request.url ?? '').slice(SYNC_PATH.length + 1).split(/[/?]/);
    const who = await this.handshakes.admit(request, 'bench:read', { classId, benchId }).catch(asRefused);
    // A refusal is sent as a close code, since y-websocket keeps retrying after an HTTP error.
    this.server.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => socket.terminate());
      meter(socket, this.rates, { key: who instanceof Refused ? undefined : rateKey(who.caller) });
      try {
        if (who instanceof Refused) throw who;
        const room = this.rooms.named(who.bench, name);
        if (room) this.serve(socket, who, room);
        else socket.close(SYNC_CLOSE.stale, 'stale');
      } catch (error) {
        closeFor(socket, error);
      }
    });
  }

  private serve(socket: WebSocket, who: AtBench, room: SyncRoom): void {
    const peer = new Peer(socket, who);
    const target = { classId: who.class.id, benchId: who.bench.id };
    const forget = this.connections.add(who, {
      isDocument: true,
      readmit: async () => (peer.who = await this.access.admit(who.caller, 'bench:read', target)),
      end: (refused) => closeFor(peer, refused),
    });
    const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
    room.peers.add(peer);
    socket.on('message', (data: Buffer) => {
      silence.refresh();
      if (peer.isOpen) this.receive(peer, room, data).catch((error: unknown) => closeFor(peer, error));
    });
    socket.on('close', () => {
      clearTimeout(silence);
      room.leave(peer);
      forget();
    });
  }

  private async receive(peer: Peer, room: SyncRoom, data: Buffer): Promise<void> {
    // Weighed by size, so that a few large messages count like many small ones.
    this.rates.take('syncMessages', peer.who.member.id, Math.ceil(data.length / LIMITS.bytes.presence));
    const decoder = decoding.createDecoder(new Uint8Array(data));
    const type = decoding.readVarUint(decoder);
    if (type === SYNC_MESSAGE.awareness) return room.awareness(peer, decoding.readVarUint8Array(decoder));
    const step = decoding.readVarUint(decoder);
    if (type !== SYNC_MESSAGE.sync || step > SYNC_STEP.update) throw new RangeError('Unknown message');
    const payload = decoding.readVarUint8Array(decoder);
    if (step !== SYNC_STEP.stateVector) return room.write(peer, payload, step);
    this.rates.take('syncMessages', peer.who.member.id, SYNC_WEIGHT);
    return room.sync(peer, payload);
  }
}
