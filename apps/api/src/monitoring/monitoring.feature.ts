import { Draining } from '../draining';
import type { Feature } from '../feature';
import { Metrics } from './metrics';
import { MonitoringController } from './monitoring.controller';
import { Readiness } from './readiness';

export const monitoring: Feature = { controllers: [MonitoringController], providers: [Draining, Metrics, Readiness] };
