import { promisify } from 'node:util';
import { type Endpoint, LIMITS, REST } from '@benchroom/protocol';
import { json, type Request, type Response } from 'express';
import { parseInput } from './input';
import { refuse } from './refused';

// Not inflated: a kilobyte that is sent would stand for a megabyte to parse.
const readerOf = (limit: number) => promisify(json({ limit, type: () => true, inflate: false }));
const readPublic = readerOf(LIMITS.bytes.publicBody);
const readUsual = readerOf(LIMITS.bytes.body);
const readZip = readerOf(Math.ceil(LIMITS.bytes.zip / 3) * 4 + 100);

/** What a body may come to. One of unknown length counts as the largest. */
export function announcedBytes({ headers }: Request): number {
  return Math.min(headers['transfer-encoding'] ? Infinity : Number(headers['content-length'] ?? 0), LIMITS.bytes.body);
}

export async function readInput(endpoint: Endpoint, isPublic: boolean, response: Response): Promise<unknown> {
  const request = response.req;
  const isZip = endpoint === REST.uploadLibrary;
  // Otherwise a body that is sent a byte at a time holds its memory for minutes.
  const deadline = isZip || request.complete ? undefined : setTimeout(() => request.destroy(), LIMITS.http.bodyMs);
  await (isZip ? readZip : isPublic ? readPublic : readUsual)(request, response)
    .catch((error: { status?: number }) => {
      throw refuse(error.status === 413 ? 'too_large' : 'bad_json');
    })
    .finally(() => clearTimeout(deadline));
  const sent = (endpoint.method === 'GET' ? request.query : request.body) as object | undefined;
  if (Array.isArray(sent)) throw refuse('bad_json');
  return parseInput(endpoint.input, { ...sent, ...request.params });
}
