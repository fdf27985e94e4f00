import { classSettingsSchema, LIMITS } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { refuse } from '../access/refused';
import { BenchStore } from '../benches/bench-store';
import { ClassLessons } from '../lessons/class-lessons';
import { logFault } from '../log';
import { Leases } from '../servers/leases';
import { Signals } from '../signals';
import { Database } from '../storage/database';
import type { Class } from '../storage/generated/client';
import { LiveClass, type Settings } from './live-class';

const RELEASE_EVERY_MS = 60_000;

export function settingsOf({ code, demo, startedUntil, ...row }: Class): Settings {
  return { ...classSettingsSchema.parse(row), code, demo, startedUntil };
}

interface Held {
  loading: Promise<LiveClass | undefined>;
  /** Somebody has asked for it since the last round. */
  isUsed: boolean;
  usedAt: number;
}

/**
 * The one look-up through which all live state is reached. It loads only a class whose lease this server has.
 * An idle class is held weakly, like an idle bench, and its lease goes only once nothing here can write to it any more.
 */
@Injectable()
export class ClassRegistry {
  private readonly held = new Map<string, Held>();
  private readonly idle = new Map<string, WeakRef<LiveClass>>();
  /** Each bench holds its class's lessons, and through this the class. */
  private readonly owners = new WeakMap<ClassLessons, LiveClass>();
  private readonly classOf = new LRUCache<string, string>({
    max: 100_000,
    fetchMethod: async (id) =>
      (await this.database.bench.findUnique({ where: { id }, select: { classId: true } }))?.classId,
  });
  private readonly timer = setInterval(() => void this.releaseIdle().catch(logFault), RELEASE_EVERY_MS);

  constructor(
    private readonly database: Database,
    private readonly store: BenchStore,
    private readonly signals: Signals,
    private readonly leases: Leases,
  ) {}

  /** Throws `Elsewhere` for a class that another server holds. */
  find(id: string): Promise<LiveClass | undefined> {
    if (!this.leases.areSure) return Promise.reject(refuse('busy'));
    const held = this.held.get(id) ?? this.take(id);
    held.isUsed = true;
    return held.loading;
  }

  /** Those that this server has in memory. It claims none. */
  async inMemory(ids: readonly string[]): Promise<LiveClass[]> {
    const found = ids.map(async (id) => this.held.get(id)?.loading ?? this.idle.get(id)?.deref());
    const results = await Promise.allSettled(found);
    return results.flatMap((result) => (result.status === 'fulfilled' ? (result.value ?? []) : []));
  }

  /** For a class that was erased. */
  forget(id: string): void {
    this.held.delete(id);
    this.idle.delete(id);
  }

  classOfBench(benchId: string): Promise<string | undefined> {
    return this.classOf.fetch(benchId);
  }

  async releaseIdle(now = Date.now()): Promise<void> {
    const unusedSince = now - LIMITS.lifetime.idleBench;
    for (const live of await this.all()) {
      live.loaded.release(unusedSince);
      const held = this.held.get(live.id);
      if (held?.isUsed) Object.assign(held, { isUsed: false, usedAt: Date.now() });
      if (!held || held.usedAt > unusedSince) continue;
      this.held.delete(live.id);
      this.idle.set(live.id, new WeakRef(live));
    }
    for (const [id, idle] of this.idle) if (!idle.deref()) this.idle.delete(id);
    await this.leases.keepOnly((id) => this.held.has(id) || this.idle.has(id));
  }

  /** Resolves once every bench has committed what was waiting. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all((await this.all()).map((live) => live.loaded.close()));
  }

  all(): Promise<LiveClass[]> {
    return this.inMemory([...this.held.keys(), ...this.idle.keys()]);
  }

  private take(id: string): Held {
    const idle = this.idle.get(id)?.deref();
    const held = { loading: idle ? Promise.resolve(idle) : this.load(id), isUsed: true, usedAt: Date.now() };
    this.idle.delete(id);
    this.held.set(id, held);
    const forget = () => this.held.delete(id);
    held.loading.then((found) => found ?? forget(), forget);
    return held;
  }

  private async load(id: string): Promise<LiveClass | undefined> {
    if (!(await this.leases.claimPatiently(id))) return;
    const row = await this.database.class.findUnique({
      where: { id },
      include: { people: { orderBy: { number: 'asc' } } },
    });
    if (!row) return;
    const lessons = await ClassLessons.load(id, this.database);
    const live = new LiveClass(id, settingsOf(row), lessons, {
      database: this.database,
      store: this.store,
      signals: this.signals,
    });
    this.owners.set(lessons, live);
    for (const person of row.people) live.remember(person);
    for (const header of await this.store.headersOf(id, lessons)) live.headers.set(header.id, header);
    return live;
  }
}
