import * as z from 'zod';
import { bytes, endpoint } from './endpoint';

export const SERVER = {
  health: endpoint('GET /health', 'Answers 200 when the server is ready', {}, z.object({ ok: z.boolean() })),
  ready: endpoint(
    'GET /ready',
    'Answers 200 while a proxy should send it work, else 503',
    {},
    z.object({ ok: z.boolean() }),
  ),
  metrics: endpoint('GET /metrics', 'Prometheus metrics, for the bearer of BENCHROOM_METRICS_TOKEN', {}, bytes),
  openApi: endpoint('GET /openapi.json', 'This description', {}, z.unknown()),
} as const;
