import type { IncomingMessage, Server } from 'node:http';
import { TLSSocket } from 'node:tls';
import { type Locale, pickLocale } from '@benchroom/words';
import type { Settings } from '../settings';
import { callerName, Proxies, readAddress } from './proxies';
import { refuse } from './refused';

/** Where a request really comes from. Nothing else reads the connection or a forwarding header. */
export interface Visitor {
  address: string;
  encrypted: boolean;
  /** From a browser on this machine. */
  local: boolean;
  /** The public address, if it came through a trusted proxy. */
  origin?: string;
}

const visitors = new WeakMap<IncomingMessage, Visitor>();

export const isLoopback = (address = '') => /^(::1|(::ffff:)?127\.\d+\.\d+\.\d+)$/.test(address);
export const isForwarded = ({ headers }: IncomingMessage) =>
  (headers.forwarded ?? headers['x-forwarded-for'] ?? headers['x-forwarded-proto']) !== undefined;

/** A proxy may connect from loopback too, but names another host or says that it forwards. */
function directVisitor(request: IncomingMessage): Visitor {
  const { socket, headers } = request;
  const localHost = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])(:\d+)?$/.test(headers.host ?? '');
  return {
    address: socket.remoteAddress ?? '',
    encrypted: socket instanceof TLSSocket,
    local: isLoopback(socket.remoteAddress) && localHost && !isForwarded(request),
  };
}

/** For a request that was passed on by someone who is believed. */
export const vouchFor = (request: IncomingMessage, visitor: Visitor) => void visitors.set(request, visitor);

/** Believes the forwarding headers of the settings' proxies, before any other listener sees a request. */
export function trustProxies(server: Server, settings: Pick<Settings, 'proxies' | 'publicUrl'>): void {
  if (!settings.proxies) return;
  const proxies = new Proxies(settings.proxies);
  function look(request: IncomingMessage): void {
    const sender = readAddress(request.socket.remoteAddress ?? '');
    if (!sender || !proxies.has(sender) || !isForwarded(request) || visitors.has(request)) return;
    const header = (name: string) => String(request.headers[name] ?? '');
    vouchFor(request, {
      address: callerName(proxies.callerBehind(sender, header('x-forwarded-for'))),
      encrypted: /(^|,)\s*(https|wss)$/i.test(header('x-forwarded-proto')),
      local: false,
      origin: settings.publicUrl,
    });
  }
  server.prependListener('request', look).prependListener('upgrade', look);
}

export const visitorOf = (request: IncomingMessage) => visitors.get(request) ?? directVisitor(request);
export const addressOf = (request: IncomingMessage) => visitorOf(request).address;
export const isEncrypted = (request: IncomingMessage) => visitorOf(request).encrypted;
export const isLocal = (request: IncomingMessage) => visitorOf(request).local;

/** Whether a teacher's password or cookie is safe from the others on the network. */
export const isPrivate = (request: IncomingMessage) => isEncrypted(request) || isLocal(request);

/** A token does not depend on the host's name as a cookie does, so it is safe on any connection within this machine. */
export const isSafeForToken = (request: IncomingMessage) => isEncrypted(request) || isLoopback(addressOf(request));

/** What the caller's address bar starts with. */
export function originOf(request: IncomingMessage): string {
  const { origin, encrypted } = visitorOf(request);
  return origin ?? `${encrypted ? 'https' : 'http'}://${request.headers.host}`;
}

/** A page of another site, or of another port, must not act with this browser's cookies. */
export function checkOrigin(request: IncomingMessage): void {
  const { origin, host } = request.headers;
  if (origin === undefined) return;
  const known = visitorOf(request).origin;
  if (known ? origin !== known : URL.parse(origin)?.host !== host) throw refuse('foreign_origin');
}

export const bearerOf = ({ headers }: IncomingMessage) => /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

export function queryOf(request: IncomingMessage): URLSearchParams {
  return new URLSearchParams(request.url?.split('?')[1]);
}

export function localeOf(request: IncomingMessage): Locale {
  return pickLocale([
    queryOf(request).get('locale') ?? '',
    ...(request.headers['accept-language'] ?? '').split(/,\s*/),
  ]);
}
