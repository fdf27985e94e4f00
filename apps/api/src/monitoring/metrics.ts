import { Injectable } from '@nestjs/common';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { Connections } from '../access/connections';
import { lastBackupAt } from '../backups/kept';
import { ClassRegistry } from '../classes/class-registry';
import { Settings } from '../settings';
import { freeBytes } from '../storage/disk';
import { Compiler } from '../verification/compiler';
import { Judges } from '../verification/judges';
import { counted } from './instruments';
import { Readiness } from './readiness';

/** Prometheus's text. Gauges are read when it is asked for, so they cost nothing in between. */
@Injectable()
export class Metrics {
  private readonly gauges = new Registry();

  constructor(
    { dataFolder, metricsToken }: Settings,
    connections: Connections,
    classes: ClassRegistry,
    judges: Judges,
    compiler: Compiler,
    readiness: Readiness,
  ) {
    // These watch the event loop for the life of the process, which may see several servers.
    if (metricsToken && !counted.getSingleMetric('nodejs_version_info')) collectDefaultMetrics({ register: counted });
    const benches = async () => (await classes.all()).reduce((sum, live) => sum + live.loaded.size, 0);
    this.gauge('ready', '1 while /api/ready answers 200', async () => !(await readiness.hindrance()));
    this.gauge('sockets', 'Open sockets of both kinds', () => connections.size);
    this.gauge('classes', 'Classes in memory', async () => (await classes.all()).length);
    this.gauge('benches', 'Benches in use', benches);
    this.gauge('queue_waiting', 'Builds and tests that wait for a core', () => judges.queue.waiting);
    this.gauge('compiler_ready', '1 once sketches can be built', () => compiler.isReady);
    this.gauge('data_free_bytes', 'Free space for the data folder', () => freeBytes(dataFolder));
    this.gauge('last_backup_timestamp_seconds', 'The latest backup, or 0', () => lastBackupAt(dataFolder) / 1000);
  }

  text(): Promise<string> {
    return Registry.merge([counted, this.gauges]).metrics();
  }

  private gauge(name: string, help: string, read: () => number | boolean | Promise<number | boolean>): void {
    const gauge: Gauge = new Gauge({
      name: `benchroom_${name}`,
      help,
      registers: [this.gauges],
      collect: async () => gauge.set(Number(await read())),
    });
  }
}
