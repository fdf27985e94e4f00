import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import { idSchema, SYNC_PATH } from '@benchroom/protocol';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import pLimit from 'p-limit';
import { Doors } from '../access/doors';
import { queryOf } from '../access/request';
import { Leases } from './leases';
import { Elsewhere, type Peer } from './peer';
import { PeerDoor } from './peer-door';

type Upgrade = (request: IncomingMessage, stream: Socket, head: Buffer) => void;

function classOf(request: IncomingMessage): string | undefined {
  const { url = '' } = request;
  const named = url.startsWith(`${SYNC_PATH}/`) ? url.split(/[/?]/)[2] : queryOf(request).get('class');
  return idSchema.safeParse(named).data;
}

function ignore(): void {}

/** Stands before both kinds of socket, and leads each to the server that holds its class. */
@Injectable()
export class SocketGate implements OnModuleDestroy {
  private readonly streams = new Set<Socket>();
  /** Nobody has signed in yet, so made-up ids must not fill the database's connections. */
  private readonly lookUps = pLimit(2);

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly leases: Leases,
    private readonly door: PeerDoor,
    private readonly doors: Doors,
  ) {}

  /** Once the servers of both kinds listen. */
  open(): void {
    const server = this.http.httpAdapter.getHttpServer() as Server;
    const here = server.listeners('upgrade') as Upgrade[];
    const { streams } = this;
    function forget(this: Socket): void {
      streams.delete(this);
    }
    const lead = async (...[request, stream, head]: Parameters<Upgrade>) => {
      const holder = await this.holderFor(request);
      if (stream.destroyed) return;
      if (!holder) return here.forEach((listener) => listener(request, stream, head));
      await holder.tunnel(request, stream, head);
      // The holder closes it if its caller is not let in.
      this.doors.hold(request);
    };
    server.removeAllListeners('upgrade').on('upgrade', (request, stream: Socket, head) => {
      streams.add(stream.on('error', ignore).on('close', forget));
      lead(request, stream, head).catch(() => stream.destroy());
    });
  }

  /** Pages keep their work and connect again, perhaps to another server. */
  cutAll(): void {
    for (const stream of this.streams) stream.destroy();
  }

  onModuleDestroy(): void {
    for (const stream of this.streams) stream.destroySoon();
  }

  /** Any other outcome is for the socket's own server to tell, as it would without this gate. */
  private async holderFor(request: IncomingMessage): Promise<Peer | undefined> {
    const classId = classOf(request);
    if (!classId || this.door.cameThrough(request)) return;
    const claim = () => this.leases.claim(classId);
    return (this.leases.isKnown(classId) ? claim() : this.lookUps(claim)).then(
      () => undefined,
      (error: unknown) => (error instanceof Elsewhere ? error.holder : undefined),
    );
  }
}
