import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { json } from 'node:stream/consumers';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { asRefused } from '../access/refused';
import { vouchFor } from '../access/request';
import { sameSecret } from '../access/secrets';
import { Settings } from '../settings';
import { StartError } from '../starting/start-error';
import { Errands } from './errands';
import { type Hop, HOP } from './peer';

function hopIn({ headers }: IncomingMessage, secret: string): Hop | undefined {
  try {
    const hop = JSON.parse(String(headers[HOP])) as Hop;
    return sameSecret(hop.secret, secret) ? hop : undefined;
  } catch {
    return;
  }
}

/** Where the other servers come in. It is not the public port, so what they say of a caller is believed only here. */
@Injectable()
export class PeerDoor implements OnModuleDestroy {
  private readonly passed = new WeakSet<IncomingMessage>();
  private door?: Server;

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly settings: Settings,
    private readonly errands: Errands,
  ) {}

  /** Such a request is never sent on again, so none can go round in a circle. */
  cameThrough(request: IncomingMessage): boolean {
    return this.passed.has(request);
  }

  /** Gives the address at which it listens. */
  async open(secret: string): Promise<string> {
    const server = this.http.httpAdapter.getHttpServer() as Server;
    const letIn = (request: IncomingMessage) => {
      const hop = hopIn(request, secret);
      if (!hop) return void request.socket.destroy();
      this.passed.add(request);
      if ('visitor' in hop) vouchFor(request, hop.visitor);
      return hop;
    };
    // An idle connection is closed by the server that made it, or a request could cross the closing.
    const door = (this.door = createServer({ keepAliveTimeout: 0 }, (request, response) => {
      const hop = letIn(request);
      if (hop && 'errand' in hop) void this.run(hop.errand, request, response);
      else if (hop) server.emit('request', request, response);
    }));
    door.on(
      'upgrade',
      (request, stream: Socket, head) => letIn(request) && server.emit('upgrade', request, stream, head),
    );

    const { peerAddress = '127.0.0.1:0' } = this.settings;
    const [, host = '', port] = /^(.*):(\d+)$/.exec(peerAddress) ?? [];
    await once(door.listen(Number(port), host.replace(/^\[|\]$/g, '')), 'listening').catch(
      ({ code = '' }: NodeJS.ErrnoException) => {
        throw new StartError('peer_address', { address: peerAddress, cause: code });
      },
    );
    return `${host}:${(door.address() as AddressInfo).port}`;
  }

  onModuleDestroy(): void {
    this.door?.close().closeAllConnections();
  }

  private async run(errand: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refused = await json(request)
      .then((input) => this.errands.run(errand, input))
      .catch((error: unknown) => asRefused(error).reason);
    response.end(JSON.stringify({ refused }));
  }
}
