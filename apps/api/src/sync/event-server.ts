import type { Server as HttpServer } from 'node:http';
import { LIMITS } from '@benchroom/protocol';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { Server } from 'socket.io';
import { type ServerOptions, type WebSocket, WebSocketServer } from 'ws';
import { rateKey } from '../access/caller';
import { Rates } from '../access/rates';
import { asRefused } from '../access/refused';
import { localeOf, queryOf } from '../access/request';
import type { ClientSocket } from './client';
import { Handshakes } from './handshakes';
import { meter, SOCKET_OPTIONS } from './meter';
import { SyncGateway } from './sync.gateway';

type Engine = ClientSocket['conn'];

/** engine.io passes on only some of the options of ws. */
class SocketServer extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, ...SOCKET_OPTIONS, clientTracking: false });
  }
}

const wireOf = (engine: Engine) => (engine.transport as unknown as { socket: WebSocket }).socket;

/** Speaks socket.io at `/socket.io/?class=ID`, and hands those whom it lets in to `SyncGateway`. */
@Injectable()
export class EventServer implements OnModuleInit {
  private readonly senders = new WeakMap<Engine, { key?: string }>();

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly handshakes: Handshakes,
    private readonly rates: Rates,
    private readonly gateway: SyncGateway,
  ) {}

  onModuleInit(): void {
    const server = new Server(this.http.httpAdapter.getHttpServer() as HttpServer, {
      wsEngine: SocketServer,
      transports: ['websocket'],
      serveClient: false,
      // Upgrades to other paths are the Yjs server's.
      destroyUpgrade: false,
      maxHttpBufferSize: LIMITS.bytes.event,
      connectTimeout: 10_000,
      // Together, how long a page stays with a server that has frozen.
      pingInterval: 5000,
      pingTimeout: 5000,
    });
    server.engine.on('connection', (engine: Engine) => {
      const sender = {};
      this.senders.set(engine, sender);
      meter(wireOf(engine), this.rates, sender);
      tendQueue(engine);
    });
    server.use((socket, next) => {
      this.connect(socket as ClientSocket).then(
        () => next(),
        (error: unknown) => {
          next(Object.assign(new Error('refused'), { data: asRefused(error).in(localeOf(socket.request)) }));
          // Once the refusal has been sent.
          setImmediate(() => socket.conn.close());
        },
      );
    });
  }

  private async connect(socket: ClientSocket): Promise<void> {
    const classId = queryOf(socket.request).get('class');
    const who = await this.handshakes.admit(socket.request, 'class:enter', { classId });
    if (socket.conn.readyState !== 'open') return;
    Object.assign(this.senders.get(socket.conn) ?? {}, { key: rateKey(who.caller) });
    this.gateway.serve({ socket, who });
  }
}

/** Cuts off a reader that falls far behind, since engine.io would queue for it without end. */
function tendQueue(connection: Engine): void {
  let backlog = 0;
  connection.on('flush', (packets: unknown[]) => {
    backlog = 0;
    // engine.io drops this list once it is written, but a dead list in the old heap keeps its packets from dying young.
    process.nextTick(() => (packets.length = 0));
  });
  connection.on('packetCreate', ({ data }: { data?: string }) => {
    if (backlog > LIMITS.bytes.backlog) wireOf(connection).terminate();
    backlog += data?.length ?? 0;
  });
}
