import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { refuse } from './refused';
import { isEncrypted, isForwarded, visitorOf } from './request';

/** DNS rebinding needs a name that a stranger controls, so any address will do: a laptop's changes each day. */
function isOwn(name: string): boolean {
  const machine = hostname().toLowerCase();
  const names = ['localhost', machine, `${machine.split('.')[0]}.local`];
  return isIP(name.replace(/^\[|\]$/g, '')) !== 0 || names.includes(name);
}

/** The origin under which this request reached the server. A name that is not the server's own is refused. */
export function ownOrigin(request: IncomingMessage, publicUrl?: string): string {
  const { origin } = visitorOf(request);
  if (origin) return origin;
  const { host = '' } = request.headers;
  const url = /^[\w.:[\]-]+$/.test(host) && URL.parse(`${isEncrypted(request) ? 'https' : 'http'}://${host}`);
  const known = publicUrl === undefined ? undefined : new URL(publicUrl);
  if (url && url.hostname === known?.hostname) return known.origin;
  if (!url || !isOwn(url.hostname)) throw refuse('foreign_host');
  return known && isForwarded(request) ? known.origin : url.origin;
}
