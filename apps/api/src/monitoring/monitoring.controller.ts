import { createWords } from '@benchroom/words';
import { Controller, StreamableFile } from '@nestjs/common';
import type { Response } from 'express';
import { Registry } from 'prom-client';
import type { Caller } from '../access/caller';
import { refusalsOf, refuse } from '../access/refused';
import { bearerOf, isForwarded } from '../access/request';
import { Route } from '../access/route';
import { sameSecret } from '../access/secrets';
import { Settings } from '../settings';
import en from './messages/en.json';
import tr from './messages/tr.json';
import { Metrics } from './metrics';
import { Readiness } from './readiness';

const refuseProbe = refusalsOf(createWords({ en, tr }));

@Controller()
export class MonitoringController {
  constructor(
    private readonly settings: Settings,
    private readonly readiness: Readiness,
    private readonly metrics: Metrics,
  ) {}

  @Route('ready', 'public')
  async ready() {
    const cause = await this.readiness.hindrance();
    if (cause) throw refuseProbe('not_ready', { cause });
    return { ok: true };
  }

  /** The token is checked here, without the database, which may be what the operator is worried about. */
  @Route('metrics', 'public')
  async read(_caller: Caller, _input: unknown, { req: request }: Response) {
    const { metricsToken } = this.settings;
    // Each process has its own figures, so they mean nothing through a proxy.
    if (!metricsToken || isForwarded(request)) throw refuse('not_found');
    if (!sameSecret(bearerOf(request) ?? '', metricsToken)) throw refuse('forbidden');
    return new StreamableFile(Buffer.from(await this.metrics.text()), { type: Registry.PROMETHEUS_CONTENT_TYPE });
  }
}
