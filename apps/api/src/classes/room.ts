import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Room as RoomStatus } from '@benchroom/protocol';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { Request } from 'express';
import pLimit from 'p-limit';
import { Doors } from '../access/doors';
import { Proxies } from '../access/proxies';
import { refuse } from '../access/refused';
import { isLocal, isLoopback, originOf, trustProxies } from '../access/request';
import { Https } from '../https/https';
import { logFault } from '../log';
import { Settings } from '../settings';
import { StartError } from '../starting/start-error';
import { Signals } from '../signals';
import { Database } from '../storage/database';
import { lanAddresses } from './addresses';

const WATCH_MS = 5000;

/**
 * Listens on loopback, and on every address while a class is started. That outlasts a restart, but not the day.
 * With `--lan` or behind a proxy it is always open, and starting a class only shows how to join.
 */
@Injectable()
export class Room implements OnModuleDestroy {
  port: number;
  private open = false;
  private reached = false;
  private openUntil = 0;
  private addresses = lanAddresses();
  private readonly visitors = new Set<Socket>();
  private readonly inTurn = pLimit(1);
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly signals: Signals,
    private readonly https: Https,
    private readonly doors: Doors,
  ) {
    this.port = settings.port;
  }

  get status(): RoomStatus {
    const addresses = this.https.origins(this.addresses, this.port);
    // The advice for a room that nobody has reached is about a laptop's Wi-Fi and firewall.
    const reached = this.reached || this.settings.proxies !== undefined;
    return { open: this.open, always: this.isAlwaysOpen, reached, addresses };
  }

  /** Where a teacher signs in: the public address if it is safe and answers, or else this machine. */
  get teachersOrigin(): string {
    const { publicUrl, proxies, https } = this.settings;
    const isSafe = publicUrl?.startsWith('https:') && (proxies ?? https);
    return publicUrl && isSafe && this.open ? publicUrl : `http://127.0.0.1:${this.port}`;
  }

  private get isAlwaysOpen(): boolean {
    return this.settings.lan === true || this.settings.proxies !== undefined;
  }

  private get server(): Server {
    return this.http.httpAdapter.getHttpServer() as Server;
  }

  /** Where a link for another device starts. Loopback is no use to it. */
  reachableOrigin(request: Request): string {
    const { open, addresses } = this.status;
    return (open && isLocal(request) ? addresses[0] : undefined) ?? originOf(request);
  }

  async start(): Promise<void> {
    await this.https.secure(this.server);
    this.doors.watch(this.server);
    trustProxies(this.server, this.settings);
    this.server.on('connection', (socket: Socket) => this.greet(socket));
    await this.listen(await this.shouldBeOpen()).catch((error: NodeJS.ErrnoException) => {
      throw new StartError('port', { port: String(this.port), cause: error.code ?? '' });
    });
    this.timer = setInterval(() => this.watch(), WATCH_MS);
  }

  /** Opens or closes the room to match the classes that are started. */
  update(): Promise<void> {
    return this.inTurn(async () => {
      const open = await this.shouldBeOpen();
      if (open === this.open) return;
      // Connections that are in use stay up; only the listener is replaced.
      this.server.close();
      await this.listen(open).catch(async () => {
        await this.listen(this.open);
        throw refuse('port_in_use', { port: String(this.port) });
      });
      if (!open) for (const socket of this.visitors) socket.destroy();
      this.reached = false;
      this.signals.emit('server');
    });
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  private async shouldBeOpen(): Promise<boolean> {
    const { _max } = await this.database.class.aggregate({ _max: { startedUntil: true } });
    this.openUntil = this.isAlwaysOpen ? Infinity : (_max.startedUntil?.getTime() ?? 0);
    return this.openUntil > Date.now();
  }

  private async listen(open: boolean): Promise<void> {
    const { lan, proxies } = this.settings;
    // With the proxy on this machine, nobody needs a way round it.
    const isHidden = !lan && proxies && new Proxies(proxies).areAllOnThisMachine;
    await once(this.server.listen(this.port, open && !isHidden ? '0.0.0.0' : '127.0.0.1'), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
    this.open = open;
  }

  private greet(socket: Socket): void {
    if (isLoopback(socket.remoteAddress)) return;
    this.visitors.add(socket);
    socket.once('close', () => this.visitors.delete(socket));
    // The teacher trying the address on this machine proves nothing about the firewall.
    if (this.reached || socket.remoteAddress === socket.localAddress) return;
    this.reached = true;
    this.signals.emit('server');
  }

  /** A laptop changes networks without telling anyone. */
  private watch(): void {
    if (this.open && this.openUntil <= Date.now()) this.update().catch(logFault);
    const addresses = lanAddresses();
    if (addresses.join() === this.addresses.join()) return;
    this.addresses = addresses;
    this.signals.emit('server');
  }
}
