import {
  isRefusal,
  type Refusal,
  type Endpoint,
  type RestName,
  type RestOutput,
  type RestRequest,
  TRANSIENT_REFUSALS,
} from '@benchroom/protocol';
import { keepFor } from '$lib/bench/offline/kept';
import { language } from './language.svelte';
import { t } from './messages';

/** Filled in by vite.config.js. */
declare const REST_ROUTES: Record<RestName, Pick<Endpoint, 'method' | 'path'>>;
const routes = REST_ROUTES;

export class RefusedError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** It says nothing about the request itself, which may be sent again later. */
export const isPassing = (refusal?: Refusal) => ['offline', ...TRANSIENT_REFUSALS].includes(refusal?.refused ?? '');

/** For `.catch`: turns one expected refusal into `undefined`, and throws anything else on. */
export function unless(refused: string) {
  return (error: unknown): undefined => {
    if (!(error instanceof RefusedError && error.refusal.refused === refused)) throw error;
  };
}

/** Anything caught, as something to show. A fault of our own is logged and gets a general message. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof RefusedError) return error.refusal;
  console.error(error);
  return { refused: 'unexpected', message: t('unexpected') };
}

function toRequest(name: RestName, input: object): [url: string, init: RequestInit] {
  const { method, path } = routes[name];
  const rest = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const url = path.replace(/:(\w+)/g, (_, key: string) => {
    const value = encodeURIComponent(rest.get(key));
    rest.delete(key);
    return value;
  });
  const headers = { 'Accept-Language': language.locale };
  if (method === 'GET') return [rest.size ? `${url}?${new URLSearchParams([...rest])}` : url, { headers }];
  const body = JSON.stringify(Object.fromEntries(rest));
  return [url, { method, body, headers: { ...headers, 'Content-Type': 'application/json' } }];
}

async function send<Reply>(
  url: string,
  init: RequestInit,
  read: (response: Response) => Promise<Reply>,
): Promise<Reply> {
  let body: unknown;
  try {
    const response = await fetch(url, init);
    if (response.ok) return await read(response);
    body = await response.json();
  } catch {
    throw new RefusedError({ refused: 'offline', message: t('offline') });
  }
  // Whatever was asked, nothing of an ended session may open offline later.
  if (isRefusal(body) && body.refused === 'signed_out') await keepFor();
  throw new RefusedError(isRefusal(body) ? body : { refused: 'server_error', message: t('unexpected') });
}

/** Calls one endpoint. Throws a `RefusedError`, which is `offline` when the server gave no answer of its own. */
export function call<Name extends RestName>(
  name: Name,
  input: RestRequest<Name>,
  signal?: AbortSignal,
): Promise<RestOutput<Name>> {
  const [url, init] = toRequest(name, input);
  return send(url, { ...init, signal }, (response) => response.json());
}

/** `call` for an endpoint that answers with a file. */
export function download<Name extends RestName>(name: Name, input: RestRequest<Name>): Promise<Blob> {
  return send(...toRequest(name, input), (response) => response.blob());
}

/** `call` for an endpoint that answers with a line of JSON at a time. */
export function callForLines<Name extends RestName>(
  name: Name,
  input: RestRequest<Name>,
  each: (line: unknown) => void,
  signal: AbortSignal,
): Promise<void> {
  const [url, init] = toRequest(name, input);
  return send(url, { ...init, signal }, async ({ body }) => {
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
      const lines = (rest + piece.value).split('\n');
      rest = lines.pop() ?? '';
      for (const line of lines) if (line) each(JSON.parse(line));
    }
  });
}

/** `call` for an endpoint whose body is a file. */
export function upload<Name extends RestName>(
  name: Name,
  input: RestRequest<Name>,
  file: Blob,
): Promise<RestOutput<Name>> {
  const [url, init] = toRequest(name, input);
  const headers = { ...init.headers, 'Content-Type': 'application/octet-stream' };
  return send(url, { ...init, headers, body: file }, (response) => response.json());
}
