import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { LIMITS } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { refuse } from './refused';

const CHECK_EVERY_MS = 2000;

interface Line {
  socket: Socket;
  address: string;
  /** Requests that have begun and have no whole answer yet. */
  requests: number;
  /** Calls and sockets of someone who has signed in. */
  holds: number;
  /** Ends each call. A response that waits behind another does not hear its connection close. */
  endings?: Set<() => void>;
}

/** Under HTTPS a request has another socket than the one that connected. */
const nameOf = (socket: Socket) => `${socket.remoteAddress} ${socket.remotePort} ${socket.localAddress}`;

/**
 * Bounds what connections can hold. A new one is never turned away, since a classmate may share the address of a flood:
 * the oldest that serves nobody who has signed in makes room for it.
 */
@Injectable()
export class Doors {
  private readonly lines = new Map<string, Line>();
  /** By address, the oldest first. */
  private readonly spare = new Map<string, Set<Line>>();
  private readonly calls = new Map<string, number>();
  private spareCount = 0;

  watch(server: Server): void {
    Object.assign(server, { headersTimeout: LIMITS.http.headersMs, connectionsCheckingInterval: CHECK_EVERY_MS });
    server.on('connection', (socket: Socket) => this.open(socket));
    const handlers = server.listeners('request') as RequestListener[];
    server.removeAllListeners('request').on('request', (request: IncomingMessage, response: ServerResponse) => {
      this.begin(request, response);
      // What a connection had sent before it was cut is still parsed.
      if (!request.socket.destroyed) for (const handle of handlers) handle(request, response);
    });
  }

  /** Keeps the connection of a socket that was let in. */
  hold({ socket }: IncomingMessage): void {
    const line = this.lines.get(nameOf(socket));
    if (!line) return;
    line.holds++;
    this.unlist(line);
  }

  /** Refuses a caller who has too many calls under way, each of which holds a body or a reply. */
  holdCall(key: string, request: IncomingMessage, response: ServerResponse): void {
    const underWay = this.calls.get(key) ?? 0;
    const line = this.lines.get(nameOf(request.socket));
    if (underWay >= LIMITS.http.callsUnderWay) throw refuse('busy');
    if (!line || response.closed) return;
    this.calls.set(key, underWay + 1);
    this.hold(request);
    const end = () => {
      if (!line.endings?.delete(end)) return;
      const left = (this.calls.get(key) ?? 1) - 1;
      if (left > 0) this.calls.set(key, left);
      else this.calls.delete(key);
      if (--line.holds === 0) this.list(line);
    };
    (line.endings ??= new Set()).add(end);
    response.once('close', end);
  }

  private open(socket: Socket): void {
    const name = nameOf(socket);
    const line: Line = { socket, address: socket.remoteAddress ?? '', requests: 0, holds: 0 };
    this.lines.set(name, line);
    socket.once('close', () => {
      if (this.lines.get(name) === line) this.lines.delete(name);
      for (const end of line.endings ?? []) end();
      this.unlist(line);
    });
    this.list(line);
  }

  private begin(request: IncomingMessage, response: ServerResponse): void {
    const { socket } = request;
    const line = this.lines.get(nameOf(socket));
    if (!line) return;
    // Node starts on every request that is sent ahead, however many. No browser sends one.
    if (++line.requests > LIMITS.http.pipelined) return void socket.destroy();
    response.once('close', () => line.requests--);
    if (line.holds === 0) this.list(line);
    // Silence is no fault while the server works, or while an agent waits for a person.
    response.setTimeout(LIMITS.http.stalledMs, () => {
      if (!request.complete || socket.writableLength > 0) socket.destroy();
    });
  }

  private list(line: Line): void {
    this.unlist(line);
    if (line.socket.destroyed) return;
    this.spare.set(line.address, (this.spare.get(line.address) ?? new Set<Line>()).add(line));
    if (++this.spareCount <= LIMITS.http.spareConnections) return;
    const [oldest] = [...this.spare.values()].reduce((most, lines) => (lines.size > most.size ? lines : most));
    if (!oldest) return;
    this.unlist(oldest);
    oldest.socket.destroy();
  }

  private unlist(line: Line): void {
    const lines = this.spare.get(line.address);
    if (!lines?.delete(line)) return;
    this.spareCount--;
    if (lines.size === 0) this.spare.delete(line.address);
  }
}
