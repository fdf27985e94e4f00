import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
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
  const dispatcher = new Agent({ connect: { ca }, maxResponseSize: 65_536 });
  try {
    const { statusCode, body } = await request(url, { dispatcher, signal: AbortSignal.timeout(PATIENCE_MS) });
    return { status: statusCode, reply: (await body.json().catch(() => null)) as Record<string, unknown> | null };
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
  const { publicUrl: url, proxies, lan } = settings;
  if (!url) return found('skipped', 'address.none');
  const answer = await ask(url + REST.me.path, await generatedAuthority(settings)).catch(
    (error: NodeJS.ErrnoException) => String(error.code ?? error.name),
  );
  if (typeof answer === 'string' && /CERT|SSL|TLS|SIGNATURE/.test(answer))
    return found('failed', 'address.untrusted', { url, cause: answer });
  const me = typeof answer === 'string' ? undefined : REST.me.output.safeParse(answer.reply).data;
  if (!me) {
    const cause = typeof answer === 'string' ? answer : `HTTP ${answer.status}`;
    const isDue = (proxies ?? lan) && (await checkPort(settings).catch(() => undefined))?.key === 'server.ready';
    return found(isDue ? 'failed' : 'warning', isDue ? 'address.lost' : 'address.closed', { url, cause });
  }
  if (me.canSignIn) return found('ok', 'address.ok', { url });
  return url.startsWith('https:')
    ? found('failed', 'address.distrust', { url })
    : found('warning', 'address.plain', { url });
}
