import { classSettingsSchema, LIMITS } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { BenchStore } from '../benches/bench-store';
import { ClassLessons } from '../lessons/class-lessons';
import { Signals } from '../signals';
import { Database } from '../storage/database';
import type { Class } from '../storage/generated/client';
import { LiveClass, type Settings } from './live-class';

const RELEASE_EVERY_MS = 60_000;

export function settingsOf({ code, demo, startedUntil, ...row }: Class): Settings {
  return { ...classSettingsSchema.parse(row), code, demo, startedUntil };
}

/** The one look-up through which all live state is reached. This process owns every class. */
@Injectable()
export class ClassRegistry {
  private readonly live = new Map<string, Promise<LiveClass | undefined>>();
  private readonly classOf = new LRUCache<string, string>({
    max: 100_000,
    fetchMethod: async (id) =>
      (await this.database.bench.findUnique({ where: { id }, select: { classId: true } }))?.classId,
  });
  private readonly timer = setInterval(() => void this.releaseIdle(), RELEASE_EVERY_MS);

  constructor(
    private readonly database: Database,
    private readonly store: BenchStore,
    private readonly signals: Signals,
  ) {}

  find(id: string): Promise<LiveClass | undefined> {
    let loading = this.live.get(id);
    if (!loading) {
      loading = this.load(id);
      this.live.set(id, loading);
      const forget = () => this.live.delete(id);
      loading.then((found) => found ?? forget(), forget);
    }
    return loading;
  }

  async findAll(ids: readonly string[]): Promise<LiveClass[]> {
    return (await Promise.all(ids.map((id) => this.find(id)))).filter((live) => live !== undefined);
  }

  /** For a class that was erased. */
  forget(id: string): void {
    this.live.delete(id);
  }

  classOfBench(benchId: string): Promise<string | undefined> {
    return this.classOf.fetch(benchId);
  }

  async releaseIdle(now = Date.now()): Promise<void> {
    for (const live of await this.all()) live.loaded.release(now - LIMITS.lifetime.idleBench);
  }

  /** Resolves once every bench has committed what was waiting. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all((await this.all()).map((live) => live.loaded.close()));
  }

  async all(): Promise<LiveClass[]> {
    const results = await Promise.allSettled(this.live.values());
    return results.flatMap((result) => (result.status === 'fulfilled' ? (result.value ?? []) : []));
  }

  private async load(id: string): Promise<LiveClass | undefined> {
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
    for (const person of row.people) live.remember(person);
    for (const header of await this.store.headersOf(id, lessons)) live.headers.set(header.id, header);
    return live;
  }
}
