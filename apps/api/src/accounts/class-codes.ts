import { LIMITS } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Caller } from '../access/caller';
import { Rates } from '../access/rates';
import { refuse } from '../access/refused';
import { tidyCode } from '../access/secrets';
import { ClassRegistry } from '../classes/class-registry';
import type { LiveClass } from '../classes/live-class';
import { Database } from '../storage/database';

/**
 * Wrong codes are limited by address. A school may have one address for everyone, so a code that has
 * already been used from there, or started from there by its teacher, works even while someone is guessing.
 */
@Injectable()
export class ClassCodes {
  private readonly familiar = new LRUCache<string, string>({ max: 100_000, ttl: LIMITS.lifetime.openRoom });

  constructor(
    private readonly database: Database,
    private readonly classes: ClassRegistry,
    private readonly rates: Rates,
  ) {}

  vouchFor(caller: Caller, classId: string, code: string): void {
    this.familiar.set(`${caller.address} ${code}`, classId);
  }

  async open(caller: Caller, typed: string): Promise<LiveClass> {
    const code = tidyCode(typed);
    const classId = this.familiar.get(`${caller.address} ${code}`);
    const known = classId === undefined ? undefined : await this.classes.find(classId);
    if (known?.settings.code === code) return known;
    const live = await this.rates.guess('wrongClassCodes', caller.address, () => this.lookUp(code));
    this.vouchFor(caller, live.id, code);
    return live;
  }

  private async lookUp(code: string): Promise<LiveClass> {
    const row = await this.database.class.findUnique({ where: { code }, select: { id: true } });
    const live = row && (await this.classes.find(row.id));
    if (!live) throw refuse('no_such_class');
    return live;
  }
}
