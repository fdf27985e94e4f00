import { REST } from '@benchroom/protocol';
import type { Request, RequestHandler } from 'express';
import { log, logSparingly } from '../log';
import { counts, times } from './instruments';

const NAMES = new Map(Object.entries(REST).map(([name, { method, path }]) => [`${method} ${path}`, name]));

/** A URL may hold a token or a name, so a request goes by the route that took it. */
function routeOf({ method, route }: Request): string {
  const { path } = (route ?? {}) as { path?: string };
  if (path === undefined) return 'other';
  return NAMES.get(`${method === 'HEAD' ? 'GET' : method} ${path}`) ?? path;
}

/** Counts and logs each HTTP request that is answered. */
export const watchRequests: RequestHandler = (request, response, next) => {
  const began = performance.now();
  response.once('finish', () => {
    const [route, status, ms] = [routeOf(request), response.statusCode, performance.now() - began];
    const refused = response.locals.refused as string | undefined;
    counts.requests.inc({ route, status });
    times.request.observe({ route }, ms / 1000);
    if (log.isLevelEnabled('debug')) log.debug({ route, status, refused, ms: Math.round(ms) }, 'request');
    else if (refused) logSparingly(status >= 500 ? 'warn' : 'info', { route, status, refused }, 'refused');
  });
  next();
};
