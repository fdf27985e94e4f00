import { createServer as createHttpServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { createServer as createTlsServer, type Server as TlsServer } from 'node:tls';
import { Injectable } from '@nestjs/common';
import { isLoopback } from '../access/request';
import { logFault } from '../log';
import { Settings } from '../settings';
import { StartError } from '../starting/start-error';
import { type Certificates, generatedCertificates, givenCertificates, type Pair } from './certificates';

const TLS_HANDSHAKE = 0x16;
const GREETING_MS = 20_000;
const AUTHORITY_PATH = '/benchroom-ca.crt';

/** The host that the certificate must cover, if one is set. */
export function certifiedHost({ publicUrl }: Settings): string | undefined {
  // Others would be sent from plain HTTP to plain HTTP for ever.
  if (publicUrl?.startsWith('http:')) throw new StartError('url_not_https');
  return publicUrl && new URL(publicUrl).hostname;
}

/**
 * HTTPS on the server's one port, told from plain HTTP by its first byte. Plain HTTP still serves this machine, so the
 * teacher and their agents need no certificate; anyone else is sent on to HTTPS.
 */
@Injectable()
export class Https {
  private certificates?: Certificates;
  private readonly servers = new WeakMap<Pair, TlsServer>();

  constructor(private readonly settings: Settings) {}

  get authority() {
    return this.certificates?.authority;
  }

  /** Where other devices connect, given this machine's addresses. */
  origins(addresses: string[], port: number): string[] {
    if (this.settings.publicUrl) return [this.settings.publicUrl];
    if (!this.certificates) return addresses.map((address) => `http://${address}:${port}`);
    return this.certificates.hosts(addresses).map((host) => new URL(`https://${host}:${port}`).origin);
  }

  async secure(server: Server): Promise<void> {
    const { https, dataFolder } = this.settings;
    if (!https) return;
    const host = certifiedHost(this.settings);
    const certificates = await (https.own
      ? givenCertificates(https.own, host)
      : generatedCertificates(dataFolder, host));
    this.certificates = certificates;
    // Node's own listener, which parses HTTP, is the first.
    const [speakHttp] = server.listeners('connection') as [(socket: Socket) => void];
    const serve = speakHttp.bind(server);
    const signpost = createHttpServer((request, response) => this.redirect(request, response));

    const route = async (socket: Socket, first: Buffer) => {
      socket.pause().unshift(first);
      if (first[0] === TLS_HANDSHAKE) {
        const pair = await certificates.pairFor(socket.localAddress ?? '127.0.0.1');
        if (!socket.destroyed) this.tlsServer(pair, serve).emit('connection', socket.setTimeout(0));
        return;
      }
      if (isLoopback(socket.remoteAddress)) serve(socket.setTimeout(0));
      else signpost.emit('connection', socket);
      socket.resume();
    };
    server.off('connection', speakHttp).on('connection', (socket: Socket) => {
      const drop = () => socket.destroy();
      socket.on('error', drop).once('end', drop).setTimeout(GREETING_MS, drop);
      socket.once('data', (first: Buffer) => {
        socket.off('end', drop);
        route(socket, first).then(
          () => socket.timeout || socket.off('timeout', drop),
          (error: unknown) => logFault(error),
        );
      });
    });
  }

  private tlsServer(pair: Pair, serve: (socket: Socket) => void): TlsServer {
    const known = this.servers.get(pair);
    if (known) return known;
    const server = createTlsServer({ ...pair, ALPNProtocols: ['http/1.1'], handshakeTimeout: GREETING_MS }, serve);
    server.on('tlsClientError', (_, socket) => socket.destroy());
    this.servers.set(pair, server);
    return server;
  }

  /** Not a permanent redirect: browsers would keep it after `--https` was dropped. */
  private redirect({ url = '/', socket }: IncomingMessage, response: ServerResponse): void {
    response.setHeader('Connection', 'close');
    const [origin] = this.origins([socket.localAddress ?? ''], socket.localPort ?? 0);
    if (this.authority && url === AUTHORITY_PATH)
      response.writeHead(200, { 'Content-Type': 'application/x-x509-ca-cert' }).end(this.authority.pem);
    else if (origin && url.startsWith('/')) response.writeHead(302, { Location: new URL(origin + url).href }).end();
    else response.writeHead(421).end('This server’s certificate does not cover this address.\n');
  }
}
