import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Optional } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { refuse } from '../access/refused';
import { newId } from '../access/secrets';
import { Database } from '../storage/database';
import { Membership } from './membership';
import { Elsewhere, type Peer, type PeerRow } from './peer';

const REMEMBER_MS = 1000;
const TRIES = 3;
/** A holder that has ended is evicted at the next renewal. */
const HANDOVER = { patienceMs: 3000, pollMs: 100 };

/** Which server holds each class. With the embedded database it is always this one. */
@Injectable()
export class Leases {
  /** The claim under which each class is held here. */
  private readonly held = new Map<string, string>();
  private readonly claiming = new Map<string, Promise<boolean>>();
  private readonly holders = new LRUCache<string, Peer>({ max: 10_000, ttl: REMEMBER_MS });

  constructor(
    private readonly database: Database,
    @Optional() private readonly membership?: Membership,
  ) {}

  /** Whether what this server holds is still its own. */
  get areSure(): boolean {
    return this.membership?.isSure ?? true;
  }

  isKnown(classId: string): boolean {
    return this.held.has(classId) || this.holders.get(classId)?.isGone === false;
  }

  /**
   * True once this server holds the class, and false if there is none. Throws `Elsewhere` for another's. A free class
   * goes to the server that has the fewest, unless it is `wantedHere`.
   */
  async claim(classId: string, wantedHere = false): Promise<boolean> {
    if (!this.membership || this.held.has(classId)) return true;
    const holder = this.holders.get(classId);
    if (holder && !holder.isGone) throw new Elsewhere(holder);
    const claiming =
      this.claiming.get(classId) ??
      this.settle(this.membership, classId, wantedHere).finally(() => this.claiming.delete(classId));
    this.claiming.set(classId, claiming);
    return claiming;
  }

  /** As `claim`, but waits for the class of a holder that has just ended. Nothing was sent there, so nothing is done twice. */
  async claimPatiently(classId: string): Promise<boolean> {
    for (const giveUpAt = performance.now() + HANDOVER.patienceMs; ; await sleep(HANDOVER.pollMs)) {
      try {
        return await this.claim(classId);
      } catch (error) {
        if (!(error instanceof Elsewhere) || performance.now() > giveUpAt || (await error.holder.listens()))
          throw error;
      }
    }
  }

  /** Gives up the classes of which nothing is left in memory. */
  async keepOnly(isInMemory: (classId: string) => boolean): Promise<void> {
    const idle = [...this.held].filter(([classId]) => !isInMemory(classId));
    if (idle.length === 0) return;
    for (const [classId] of idle) this.held.delete(classId);
    await this.database.lease.deleteMany({ where: { OR: idle.map(([classId, claim]) => ({ classId, claim })) } });
  }

  private async settle(membership: Membership, classId: string, wantedHere: boolean): Promise<boolean> {
    const { epoch, leaseSeconds } = membership;
    for (let tries = 0; tries < TRIES; tries++) {
      const [found] = await this.database.$queryRaw<(PeerRow | { id: null })[]>`
        SELECT s.id, s.address, s.secret
        FROM "Class" c LEFT JOIN "Lease" l ON l."classId" = c.id LEFT JOIN "Server" s ON s.id = l."serverId"
        WHERE c.id = ${classId}`;
      if (!found) return false;
      if (found.id !== null && found.id !== epoch) {
        const holder = membership.peer(found);
        this.holders.set(classId, holder);
        throw new Elsewhere(holder);
      }
      const claim = newId();
      const [lease] = await this.database.$queryRaw<{ serverId: string }[]>`
        INSERT INTO "Lease" ("classId", "serverId", claim)
        SELECT ${classId}, id, ${claim} FROM "Server"
        WHERE id = ${epoch} OR (open AND NOT ${wantedHere} AND "expiresAt" > now() + make_interval(secs => ${leaseSeconds / 2}))
        ORDER BY NOT open, (SELECT count(*) FROM "Lease" WHERE "serverId" = "Server".id), id <> ${epoch}
        LIMIT 1
        ON CONFLICT ("classId") DO UPDATE SET claim = ${claim} WHERE "Lease"."serverId" = ${epoch}
        RETURNING "serverId"`;
      if (lease?.serverId !== epoch) continue;
      this.held.set(classId, claim);
      return true;
    }
    throw refuse('busy');
  }
}
