import { LIMITS } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Caller } from '../access/caller';
import { Rates } from '../access/rates';
import { refuse } from '../access/refused';
import { tidyCode } from '../access/secrets';
import { ClassRegistry } from '../classes/class-registry';
import type { LiveClass } from '../classes/live-class';
import { logFault } from '../log';
import { type Errand, Errands } from '../servers/errands';
import { Database } from '../storage/database';

/**
 * Wrong codes are limited by address. A school may have one address for everyone, so a code that has
 * already been used from there, or started from there by its teacher, works even while someone is guessing.
 */
@Injectable()
export class ClassCodes {
  private readonly familiar = new LRUCache<string, string>({ max: 100_000, ttl: LIMITS.lifetime.openRoom });
  private readonly vouch: Errand<{ key: string; classId: string }>;

  constructor(
    private readonly database: Database,
    private readonly classes: ClassRegistry,
    private readonly rates: Rates,
    errands: Errands,
  ) {
    this.vouch = errands.define('vouch for code', ({ key, classId }) => this.familiar.set(key, classId));
  }

  vouchFor(caller: Caller, classId: string, code: string): void {
    this.vouch.everywhere({ key: `${caller.address} ${code}`, classId }).catch(logFault);
  }

  async open(caller: Caller, typed: string): Promise<LiveClass> {
    const code = tidyCode(typed);
    const classId = this.familiar.get(`${caller.address} ${code}`);
    const known = classId === undefined ? undefined : await this.classes.find(classId);
    if (known?.settings.code === code) return known;
    const id = await this.rates.guess('wrongClassCodes', caller.address, () => this.lookUp(code));
    this.vouchFor(caller, id, code);
    const live = await this.classes.find(id);
    if (!live) throw refuse('no_such_class');
    return live;
  }

  private async lookUp(code: string): Promise<string> {
    const row = await this.database.class.findUnique({ where: { code }, select: { id: true } });
    if (!row) throw refuse('no_such_class');
    return row.id;
  }
}
