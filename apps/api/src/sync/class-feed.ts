import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Dashboard } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import type { LiveBench } from '../benches/live-bench';
import { DashboardService } from '../classes/dashboard.service';
import { Signals } from '../signals';
import type { Client } from './client';
import { coalesced } from './coalesced';

const UPDATE_EVERY_MS = 80;
/**
 * Time alone makes a student stuck and a request for readmission expire. Each dashboard has a pace of its own, since
 * looking at all of a school's tiles at once would hold up its edits.
 */
const CLOCK_MS = { least: 1700, most: 2000 };

interface Watcher {
  who: InClass;
  /** Ids of the students and benches that may have changed, or of the class if all may have. */
  touched: Set<string>;
  /** What was last sent, by student id, so that only real changes travel. */
  sent: Map<string, object>;
  refresh: () => void;
  clock: NodeJS.Timeout;
}

function touch(watcher: Watcher, id: string): void {
  watcher.touched.add(id);
  watcher.refresh();
}

/** Sends each dashboard the tiles that have changed. */
@Injectable()
export class ClassFeed {
  private readonly watchers = new Map<Client, Watcher>();
  private readonly byClass = new Map<string, Set<Watcher>>();

  constructor(
    private readonly dashboard: DashboardService,
    signals: Signals,
  ) {
    const touchBench = ({ header }: LiveBench) => this.touch(header.classId, header.id);
    signals.on('entry', (bench, { kind }) => kind !== 'typed' && touchBench(bench));
    signals.on('bench', touchBench);
    signals.on('person', (classId, personId = '') => this.touch(classId, personId));
    signals.on('class', (classId) => this.touch(classId, classId));
    signals.on('server', () => this.watchers.forEach((watcher) => watcher.refresh()));
  }

  async watch(client: Client, who: InClass): Promise<Dashboard> {
    const first = this.dashboard.of(who, who.class.students);
    // Updates wait for the first reply, which would otherwise overwrite them.
    const refresh = coalesced(UPDATE_EVERY_MS, () =>
      first.then(() => new Promise(setImmediate)).then(() => this.send(client)),
    );
    const sent = new Map<string, object>();
    this.close(client);
    if (client.socket.connected) {
      const clock = setInterval(() => touch(watcher, who.class.id), randomInt(CLOCK_MS.least, CLOCK_MS.most));
      const watcher: Watcher = { who, touched: new Set(), sent, refresh, clock };
      this.watchers.set(client, watcher);
      this.byClass.set(who.class.id, (this.byClass.get(who.class.id) ?? new Set<Watcher>()).add(watcher));
    }
    const dashboard = await first;
    for (const tile of dashboard.tiles) sent.set(tile.student.id, tile);
    return dashboard;
  }

  close(client: Client): void {
    const watcher = this.watchers.get(client);
    if (!watcher) return;
    this.watchers.delete(client);
    clearInterval(watcher.clock);
    const ofClass = this.byClass.get(watcher.who.class.id);
    if (ofClass?.delete(watcher) && ofClass.size === 0) this.byClass.delete(watcher.who.class.id);
  }

  private touch(classId: string, id: string): void {
    for (const watcher of this.byClass.get(classId) ?? []) touch(watcher, id);
  }

  private async send(client: Client): Promise<void> {
    const watcher = this.watchers.get(client);
    if (!watcher) return;
    const { students: all, id: classId } = watcher.who.class;
    const students = all.filter(({ id, currentBenchId }) =>
      [classId, id, currentBenchId].some((key) => key && watcher.touched.has(key)),
    );
    const ids = new Set(all.map(({ id }) => id));
    const gone = [...watcher.sent.keys()].filter((id) => id !== '' && !ids.has(id));
    for (const id of gone) watcher.sent.delete(id);
    watcher.touched.clear();
    const update = await this.dashboard.of(watcher.who, students);
    const isNew = (key: string, value: object) =>
      !isDeepStrictEqual(watcher.sent.get(key), value) && Boolean(watcher.sent.set(key, value));
    const tiles = update.tiles.filter((tile) => isNew(tile.student.id, tile));
    if (isNew('', { ...update, tiles: [] }) || tiles.length + gone.length > 0)
      client.socket.emit('class:update', { gone, ...update, tiles });
  }
}
