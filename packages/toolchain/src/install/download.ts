import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import semver from 'semver';
import * as z from 'zod';
import { LIMITS } from '../limits';
import { SetupError } from '../status';

/** How both of Arduino's indexes describe an archive. */
export const archiveSchema = z.object({
  url: z.url({ protocol: /^https?$/ }),
  size: z.coerce.number().int().max(LIMITS.downloadBytes),
  checksum: z.string().regex(/^SHA-256:[\da-f]{64}$/i),
});
export type Archive = z.infer<typeof archiveSchema>;

export function newestFirst<Release extends { version: string }>(releases: Release[]): Release[] {
  const order = ({ version }: Release) => semver.valid(version) ?? semver.coerce(version) ?? '0.0.0';
  return releases.toSorted((a, b) => semver.rcompare(order(a), order(b)));
}

/** Checks what a server sent. A school's sign-in page in place of an index ends here. */
export function expectShape<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const { success, data, error } = schema.safeParse(value);
  if (!success) throw new SetupError('bad-download', z.prettifyError(error).slice(0, 500));
  return data;
}

async function fetchBytes(url: string, limit: number, onBytes?: (count: number) => void): Promise<Buffer> {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), LIMITS.silentDownloadMilliseconds);
  const chunks: Uint8Array[] = [];
  let received = 0;
  try {
    const { ok, status, body } = await fetch(url, { signal: silence.signal });
    if (!ok || !body) throw new Error(`HTTP ${status}`);
    for await (const chunk of body as unknown as AsyncIterable<Uint8Array>) {
      timer.refresh();
      received += chunk.length;
      if (received > limit) break;
      chunks.push(chunk);
      onBytes?.(received);
    }
  } catch (error) {
    throw new SetupError('no-network', `${url}: ${String((error as Error).cause ?? error)}`);
  } finally {
    clearTimeout(timer);
  }
  if (received > limit) throw new SetupError('bad-download', `${url} is larger than ${limit} bytes`);
  return Buffer.concat(chunks);
}

/** An index is gzipped JSON. The checksums in it are as good as the HTTPS connection that brought it. */
export async function fetchIndex<Schema extends z.ZodType>(url: string, schema: Schema): Promise<z.output<Schema>> {
  const bytes = await fetchBytes(url, LIMITS.downloadBytes);
  const json: unknown = await promisify(gunzip)(bytes, { maxOutputLength: LIMITS.indexBytes })
    .then((text) => JSON.parse(text.toString()) as unknown)
    .catch(() => undefined);
  return expectShape(schema, json);
}

export async function fetchArchive(
  { url, size, checksum }: Archive,
  onBytes?: (count: number) => void,
): Promise<Buffer> {
  const bytes = await fetchBytes(url, size, onBytes);
  const actual = `sha-256:${hash('sha256', bytes)}`;
  if (actual !== checksum.toLowerCase()) throw new SetupError('bad-download', `${url} has the wrong checksum`);
  return bytes;
}
