import type { Feature } from '../feature';
import { HealthController } from './health.controller';
import { Metrics } from './metrics';
import { MonitoringController } from './monitoring.controller';
import { Readiness } from './readiness';

export const monitoring: Feature = {
  controllers: [HealthController, MonitoringController],
  providers: [Metrics, Readiness],
};
