import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { checkServerIdentity, type PeerCertificate } from 'node:tls';
import { REST } from '@benchroom/protocol';
import { Agent, request } from 'undici';
import { authorityFiles, checkSignable, givenCertificates, readAuthority } from '../https/certificates';
import { certifiedHost } from '../https/https';
import type { Settings } from '../settings';
import { StartError } from '../starting/start-error';
import { daysUntil, type Finding, found, RENEW_DAYS } from './finding';

const PATIENCE_MS = 5000;

/** Follows no redirect. What is not JSON is no answer of Benchroom's. */
async function ask(url: string, ca?: string) {
  let certificate: PeerCertificate | undefined;
  const check = (host: string, shown: PeerCertificate) => checkServerIdentity(host, (certificate = shown));
  const dispatcher = new Agent({ connect: { ca, checkServerIdentity: check }, maxResponseSize: 65_536 });
  try {
    const { statusCode, body } = await request(url, { dispatcher, signal: AbortSignal.timeout(PATIENCE_MS) });
    const reply = (await body.json().catch(() => null)) as Record<string, unknown> | null;
    return { status: statusCode, reply, certificate };
  } finally {
    await dispatcher.destroy();
  }
}

export async function checkPort({ port }: Settings): Promise<Finding> {
  if (port === 0) return found('skipped', 'server.any');
  const values = { port: String(port) };
  const answer = await ask(`http://127.0.0.1:${port}${REST.ready.path}`).catch(() => undefined);
  if (answer?.reply?.ok === true) return found('ok', 'server.ready', values);
  if (answer?.reply?.refused === 'not_ready') return found('failed', 'server.unready', values);
  if (answer?.reply?.refused === 'not_found') return found('warning', 'server.older', values);
  const probe = createServer().listen(port, '127.0.0.1');
  await once(probe, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new StartError('port', { ...values, cause: error.code ?? '' });
  });
  probe.close();
  return found('ok', 'server.free', values);
}

function lasting(file: string, at: number): Finding {
  const isEnding = daysUntil(at) < RENEW_DAYS;
  return found(isEnding ? 'warning' : 'ok', isEnding ? 'certificate.ending' : 'certificate.ok', { file, at });
}

export async function checkCertificate(settings: Settings): Promise<Finding> {
  const { https, proxies, dataFolder } = settings;
  if (!https) return found('skipped', proxies ? 'certificate.proxy' : 'certificate.none');
  const host = certifiedHost(settings);
  if (https.own) {
    const { cert } = await (await givenCertificates(https.own, host)).pairFor('');
    return lasting(https.own.cert, Date.parse(new X509Certificate(cert).validTo));
  }
  checkSignable(host);
  const { secret, file } = authorityFiles(dataFolder);
  if (!existsSync(secret)) return found('ok', 'certificate.new');
  return lasting(file, (await readAuthority(secret)).certificate.notAfter.getTime());
}

async function generatedAuthority({ https, dataFolder }: Settings): Promise<string | undefined> {
  const { secret } = authorityFiles(dataFolder);
  return https && !https.own && existsSync(secret) ? (await readAuthority(secret)).certificate.toString() : undefined;
}

/** Asks as a teacher's browser would, which tries the name, the certificate, the proxy and the trust in it at once. */
export async function checkPublicAddress(settings: Settings): Promise<Finding> {
  const url = settings.publicUrl;
  if (!url) return found('skipped', 'address.none');
  const answer = await ask(url + REST.me.path, await generatedAuthority(settings)).catch(
    (error: NodeJS.ErrnoException) => String(error.code ?? error.name),
  );
  if (typeof answer === 'string' && /CERT|SSL|TLS|SIGNATURE/.test(answer))
    return found('failed', 'address.untrusted', { url, cause: answer });
  if (typeof answer === 'string') return unanswered(settings, url, answer);
  const me = REST.me.output.safeParse(answer.reply).data;
  if (!me) return unanswered(settings, url, `HTTP ${answer.status}`);
  if (!url.startsWith('https:'))
    return found(me.canSignIn ? 'ok' : 'warning', me.canSignIn ? 'address.ok' : 'address.plain', { url });
  if (!me.canSignIn) return found('failed', 'address.distrust', { url });
  const at = answer.certificate && overdueEnd(answer.certificate);
  return at ? found('warning', 'address.ending', { url, at }) : found('ok', 'address.ok', { url });
}

/** Its end, if that is near. Some certificates are made to last only days, so a sixth of its life must be all that is left. */
function overdueEnd(certificate: PeerCertificate): number | undefined {
  const [from, to] = [Date.parse(certificate.valid_from), Date.parse(certificate.valid_to)];
  return daysUntil(to) < RENEW_DAYS && to - Date.now() < (to - from) / 6 ? to : undefined;
}

/** Silence is a fault only while a server runs that should always be open. */
async function unanswered(settings: Settings, url: string, cause: string): Promise<Finding> {
  const isOpen = settings.proxies ?? settings.lan;
  const isDue = isOpen && (await checkPort(settings).catch(() => undefined))?.key === 'server.ready';
  return isDue ? found('failed', 'address.lost', { url, cause }) : found('warning', 'address.closed', { url, cause });
}
