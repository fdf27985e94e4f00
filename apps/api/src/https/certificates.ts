import { X509Certificate } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createSecureContext } from 'node:tls';
import { LRUCache } from 'lru-cache';
import { logFault } from '../log';
import type { HttpsSettings } from '../settings';
import { StartError } from '../starting/start-error';
import { Authority, isSignable } from './authority';

const RENEW_MS = 86_400_000;
const REREAD_MS = 600_000;

export interface Pair {
  cert: string;
  key: string;
}

export interface Certificates {
  /** For a connection that came in on this address. It is the same object for as long as it is good. */
  pairFor(address: string): Promise<Pair>;
  /** The hosts that links may name, given this machine's addresses. */
  hosts(addresses: string[]): string[];
  /** What devices must install, if it is ours. */
  authority?: { file: string; pem: string; fingerprint: string };
}

export function checkSignable(host?: string): void {
  if (host && !isSignable(host)) throw new StartError('not_signable', { host });
}

export function authorityFiles(dataFolder: string) {
  const folder = join(dataFolder, 'https');
  return { folder, secret: join(folder, 'authority-key.pem'), file: join(folder, 'benchroom-ca.crt') };
}

/** Every device of the school trusts this one, so it is never replaced unasked. */
export async function readAuthority(file: string): Promise<Authority> {
  const authority = await Authority.read(await read(file)).catch(() => undefined);
  if (authority && authority.certificate.notAfter >= new Date()) return authority;
  throw new StartError('authority', { file, cause: authority ? 'expired' : 'damaged' });
}

export async function generatedCertificates(dataFolder: string, host?: string): Promise<Certificates> {
  checkSignable(host);
  const { folder, secret, file } = authorityFiles(dataFolder);
  if (!existsSync(secret)) {
    await mkdir(folder, { recursive: true });
    await writeFile(`${secret}.new`, await Authority.generate(), { mode: 0o600, flush: true });
    await rename(`${secret}.new`, secret);
  }
  const authority = await readAuthority(secret);
  const pem = `${authority.certificate.toString()}\n`;
  await writeFile(file, pem);

  const pairs = new LRUCache<string, Pair>({
    max: 64,
    ttl: RENEW_MS,
    // The wall clock, since a laptop's other clock stands still while it sleeps.
    perf: Date,
    fetchMethod: (value) =>
      authority.issue([
        { type: 'ip', value },
        { type: 'dns', value: 'localhost' },
      ]),
  });
  return {
    pairFor: (address) => pairs.forceFetch(address),
    hosts: (addresses) => addresses.filter(isSignable),
    authority: { file, pem, fingerprint: new X509Certificate(pem).fingerprint256 },
  };
}

type Files = NonNullable<HttpsSettings['own']>;

/** The teacher's or the school's own certificate. Its files are read again now and then, to take up a renewal. */
export async function givenCertificates(files: Files, host?: string): Promise<Certificates> {
  let given = await readGiven(files, host);
  let readAt = Date.now();
  return {
    async pairFor() {
      if (Math.abs(Date.now() - readAt) < REREAD_MS) return given.pair;
      readAt = Date.now();
      // A renewal may have written only one of the two files so far.
      const renewed = await readGiven(files, host).catch(logFault);
      if (renewed && renewed.pair.cert !== given.pair.cert) given = renewed;
      return given.pair;
    },
    hosts: (addresses) => given.hosts(addresses),
  };
}

/** Whatever would fail in every browser is refused here. */
async function readGiven({ cert, key }: Files, host?: string) {
  const pair = { cert: await read(cert), key: await read(key) };
  try {
    createSecureContext(pair);
  } catch (error) {
    const cause = (error as Error).message;
    throw new StartError('not_a_pair', { cert, key, cause });
  }
  const certificate = new X509Certificate(pair.cert);
  if (new Date(certificate.validTo) < new Date())
    throw new StartError('certificate_expired', { cert, at: Date.parse(certificate.validTo) });

  const entries = certificate.subjectAltName?.split(', ') ?? [];
  const listed = (kind: string) => entries.flatMap((entry) => (entry.startsWith(kind) ? entry.slice(kind.length) : []));
  const covers = (name: string) =>
    certificate.checkHost(name, { subject: 'never' }) ?? listed('IP Address:').includes(name);
  if (host && !covers(host)) throw new StartError('certificate_other', { cert, host, names: entries.join(', ') });
  const names = listed('DNS:').filter((name) => !name.includes('*') && name !== 'localhost');
  if (!host && names.length + listed('IP Address:').length === 0)
    throw new StartError('certificate_nameless', { cert });
  return { pair, hosts: (addresses: string[]) => [...names, ...addresses.filter(covers)] };
}

function read(file: string): Promise<string> {
  return readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
    throw new StartError('unreadable', { file, cause: error.code ?? '' });
  });
}
