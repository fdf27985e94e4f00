import type { RequestHandler } from 'express';
import helmet from 'helmet';
import sirv from 'sirv';
import { PATHS } from '../paths';

const PAGE = '/index.html';

const POLICY = {
  /** The page carries the rest in a meta tag, which cannot forbid framing. */
  page: "frame-ancestors 'none'",
  /** A worker is held to the policy of its own script, and not to its page's. */
  worker: "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; frame-ancestors 'none'",
};

/** Whatever is neither the page nor a script can run nothing, even if a browser is led to open it. */
export const securityHeaders = () =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"], formAction: ["'none'"] },
    },
    // With no referrer at all, a browser sends "Origin: null", which the origin check refuses.
    referrerPolicy: { policy: 'same-origin' },
    // These need HTTPS, and only fill the console on a classroom's plain HTTP.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

/** Serves the built pages. Any path that is no file and not the API's is a route of the app. */
export function pages(): RequestHandler {
  // Not its `single` option, whose pattern for a file's name takes minutes on a path of 80 characters.
  const serve = sirv(PATHS.pages, {
    brotli: true,
    gzip: true,
    etag: true,
    setHeaders: (response, path) => {
      const isLasting = path.startsWith('/_app/immutable/');
      response.setHeader('Cache-Control', isLasting ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (request, response, next) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|mcp|\.well-known)(\/|$)/.test(request.path);
    if (!isPage) return next();
    if (!/\.\w+$/.test(request.path)) request.url = PAGE;
    // Not in `setHeaders`, which a 304 skips: a browser takes that answer's policy for the copy that it has.
    if (request.path === PAGE) response.setHeader('Content-Security-Policy', POLICY.page);
    if (request.path.endsWith('.js')) response.setHeader('Content-Security-Policy', POLICY.worker);
    serve(request, response, next);
  };
}
