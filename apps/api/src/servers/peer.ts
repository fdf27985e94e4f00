import { once } from 'node:events';
import { Agent, type IncomingMessage, type ServerResponse } from 'node:http';
import { createConnection, type NetConnectOpts, type Socket } from 'node:net';
import { Readable } from 'node:stream';
import type { Request } from 'express';
import { createProxyServer, proxyFetch, proxyUpgrade } from 'httpxy';
import { type Reason, refuse, Refused } from '../access/refused';
import { type Visitor, visitorOf } from '../access/request';
import { logSparingly } from '../log';

const CONNECT_MS = 3000;

export interface PeerRow {
  id: string;
  address: string;
  secret: string;
}

/** All that one server tells another is in this header, so nothing that a caller sends can stand beside it. */
export const HOP = 'benchroom-hop';
export type Hop = { secret: string } & ({ visitor: Visitor } | { errand: string });

const proxy = createProxyServer();

/** A body that was read here to learn its class is sent on as it was understood. */
function readBody({ body, headers }: Request): Readable | undefined {
  if (body === undefined) return;
  const bytes = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body));
  if (!Buffer.isBuffer(body)) headers['content-type'] = 'application/json';
  delete headers['transfer-encoding'];
  delete headers['content-encoding'];
  headers['content-length'] = String(bytes.length);
  return Readable.from(bytes);
}

/** Another server. Whatever waits on it ends when it is found dead, so that nothing hangs on one that is frozen. */
export class Peer {
  isGone = false;
  private readonly target: string;
  private readonly sockets = new Set<Socket>();
  private readonly agent = Object.assign(new Agent({ keepAlive: true, noDelay: true }), {
    createConnection: (options: NetConnectOpts) => this.connect(options),
  });

  constructor(private readonly row: PeerRow) {
    this.target = `http://${row.address}`;
  }

  async forward(request: Request, response: ServerResponse): Promise<void> {
    const { target, agent } = this;
    const headers = this.headersFor({ visitor: visitorOf(request) });
    delete request.headers.expect;
    await proxy.web(request, response, { target, agent, headers, buffer: readBody(request) }).catch(this.unreachable);
  }

  async tunnel(request: IncomingMessage, stream: Socket, head: Buffer): Promise<void> {
    const options = { agent: this.agent, headers: this.headersFor({ visitor: visitorOf(request) }), xfwd: false };
    const onward = await proxyUpgrade(this.target, request, stream, head, options).catch(this.unreachable);
    if (stream.destroyed) onward.destroy();
    stream.once('close', () => onward.destroy());
    onward.once('close', () => stream.destroySoon());
  }

  async ask(errand: string, input: unknown): Promise<void> {
    const init = { method: 'POST', headers: this.headersFor({ errand }), body: JSON.stringify(input) };
    const { refused } = await proxyFetch(this.target, 'http://peer/', init, { agent: this.agent })
      .then((response) => response.json() as Promise<{ refused?: Reason }>)
      .catch(this.unreachable);
    if (refused) throw new Refused(refused);
  }

  /** False if its port is closed, as it is from the moment its process ends. */
  async listens(): Promise<boolean> {
    if (this.isGone) return false;
    if ([...this.sockets].some(({ connecting }) => !connecting)) return true;
    const { hostname, port } = new URL(this.target);
    const probe = this.connect({ host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || 80) });
    return once(probe, 'connect')
      .then(
        () => true,
        () => false,
      )
      .finally(() => probe.destroy());
  }

  close(): void {
    this.isGone = true;
    for (const socket of this.sockets) socket.destroy();
  }

  private readonly unreachable = ({ code }: NodeJS.ErrnoException): never => {
    logSparingly('warn', { address: this.row.address, code }, 'no answer at another server’s BENCHROOM_PEER_ADDRESS');
    throw refuse('busy');
  };

  private headersFor(purpose: { visitor: Visitor } | { errand: string }) {
    if (this.isGone) throw refuse('busy');
    return { [HOP]: JSON.stringify({ secret: this.row.secret, ...purpose } satisfies Hop) };
  }

  private connect(options: NetConnectOpts): Socket {
    const socket = createConnection(options);
    const timer = setTimeout(() => socket.destroy(Object.assign(new Error(), { code: 'ETIMEDOUT' })), CONNECT_MS);
    this.sockets.add(socket);
    socket.once('connect', () => clearTimeout(timer));
    return socket.once('close', () => {
      clearTimeout(timer);
      this.sockets.delete(socket);
    });
  }
}

/** A class is held by another server. A request that meets this is sent there; anything else tries again later. */
export class Elsewhere extends Refused {
  constructor(readonly holder: Peer) {
    super(refuse('busy').reason);
  }
}
