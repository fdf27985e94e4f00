import { EventEmitter } from 'node:events';
import pg from 'pg';
import { newToken } from '../access/secrets';
import { log, logFault } from '../log';
import { isSessionOf } from '../storage/fence';
import { postgresOptions } from '../storage/postgres';
import { Peer, type PeerRow } from './peer';

const LEASE_SECONDS = 8;
const BEATS_PER_LEASE = 8;

const EXPIRY = 'now() + make_interval(secs => $2)';
/** A process that is killed leaves no session, so nobody need wait for its time to run out. */
const IS_DEAD = `("expiresAt" < now() OR NOT EXISTS (SELECT FROM pg_stat_activity WHERE ${isSessionOf('"Server".id')}))`;
const OTHERS = `SELECT id, address, secret, ${IS_DEAD} AS dead FROM "Server" WHERE id <> $1`;
const RENEW = `
  WITH own AS (UPDATE "Server" SET "expiresAt" = ${EXPIRY} WHERE id = $1 RETURNING id, address, secret, false AS dead)
  SELECT * FROM own UNION ALL ${OTHERS}`;
/** A frozen process may be inside a transaction, whose locks would hold up its classes for ever. */
const END_SESSIONS = `
  SELECT pg_terminate_backend(pid) FROM "Server" JOIN pg_stat_activity ON ${isSessionOf('"Server".id')}
  WHERE id <> $1 AND "expiresAt" < now()`;

/**
 * This process among the servers of one PostgreSQL database. It renews its row, and deletes those of the dead, whose
 * leases go with them. `doubt` says that others may have taken its classes, and `left` that another server is gone.
 */
export class Membership extends EventEmitter<{ doubt: []; left: [] }> {
  readonly secret = newToken();
  /** Its row is gone for good. Only a fresh start helps. */
  isFenced = false;
  private readonly peers = new Map<string, Peer>();
  private readonly pool: pg.Pool;
  private readonly leaseMs: number;
  /** All servers at the last renewal, also those that this one never called. */
  private seen: string[] = [];
  private isAlone = true;
  private hasLeft = false;
  /** When the last renewal that came through was sent. */
  private renewedAt = performance.now();
  /** When this server itself was last out of touch. After an outage all are overdue, and none is to blame. */
  private troubledAt = -Infinity;
  private timer?: NodeJS.Timeout;
  private deadline?: NodeJS.Timeout;

  private constructor(
    url: string,
    readonly epoch: string,
    readonly leaseSeconds: number,
  ) {
    super();
    this.leaseMs = leaseSeconds * 1000;
    // A connection of its own, so that no renewal waits behind a class's work.
    this.pool = new pg.Pool({
      ...postgresOptions(url, epoch),
      max: 1,
      idleTimeoutMillis: 0,
      statement_timeout: this.leaseMs / 2,
      query_timeout: this.leaseMs,
    });
    this.pool.on('error', () => (this.troubledAt = performance.now()));
  }

  static async join(url: string, epoch: string, leaseSeconds = LEASE_SECONDS): Promise<Membership> {
    const member = new Membership(url, epoch, leaseSeconds);
    const enter = `INSERT INTO "Server" (id, "expiresAt", secret, address) VALUES ($1, ${EXPIRY}, $3, '')`;
    await member.pool.query(enter, [epoch, leaseSeconds, member.secret]).catch(async (error: unknown) => {
      await member.pool.end();
      throw error;
    });
    await member.beat();
    return member;
  }

  /** Whether its classes are still its own. A server without peers has nobody to lose them to. */
  get isSure(): boolean {
    return !this.isFenced && (this.isAlone || performance.now() < this.renewedAt + this.leaseMs);
  }

  /** From now on, others may send it classes. */
  async open(address: string): Promise<void> {
    await this.pool.query('UPDATE "Server" SET address = $2, open = true WHERE id = $1', [this.epoch, address]);
  }

  takeNoMore(): void {
    if (this.isFenced) return;
    this.pool.query('UPDATE "Server" SET open = false WHERE id = $1', [this.epoch]).catch(logFault);
  }

  /** Gives up all its classes at once. If the database is out of reach, others will find it dead. */
  async leave(): Promise<void> {
    if (this.hasLeft) return;
    this.hasLeft = this.isFenced = true;
    clearTimeout(this.timer);
    clearTimeout(this.deadline);
    await this.pool.query('DELETE FROM "Server" WHERE id = $1', [this.epoch]).catch(() => {});
    this.drop([...this.peers.keys()]);
    await this.pool.end();
  }

  peer(row: PeerRow): Peer {
    const peer = this.peers.get(row.id) ?? new Peer(row);
    this.peers.set(row.id, peer);
    this.isAlone = false;
    return peer;
  }

  /** As the database has them now. One without an address has yet to serve anyone. */
  async others(): Promise<Peer[]> {
    const { rows } = await this.pool.query<PeerRow>(OTHERS, [this.epoch]);
    return rows.filter(({ address }) => address).map((row) => this.peer(row));
  }

  get hasPeers(): boolean {
    return !this.isAlone;
  }

  private async beat(): Promise<void> {
    await this.renew().catch((error: unknown) => {
      this.troubledAt = performance.now();
      if (!this.hasLeft) logFault(error);
    });
    if (!this.isFenced) this.timer = setTimeout(() => void this.beat(), this.leaseMs / BEATS_PER_LEASE);
  }

  private async renew(): Promise<void> {
    const [sentAt, known] = [performance.now(), [...this.peers.keys()]];
    const { rows } = await this.pool.query<{ id: string; dead: boolean }>(RENEW, [this.epoch, this.leaseSeconds]);
    if (this.hasLeft) return;
    const ids = rows.map(({ id }) => id);
    if (!ids.includes(this.epoch)) return this.fenceOff();
    const now = performance.now();
    if (now - this.renewedAt > this.leaseMs / 2) this.troubledAt = now;
    this.renewedAt = sentAt;
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.isAlone || this.doubt(), sentAt + this.leaseMs - now);
    this.drop(known.filter((id) => !ids.includes(id)));
    if (this.seen.some((id) => !ids.includes(id))) this.emit('left');
    this.seen = ids;
    this.isAlone = ids.length === 1 && this.peers.size === 0;
    if (rows.some(({ dead }) => dead) && now - this.troubledAt > this.leaseMs / 2) await this.evict();
  }

  private async evict(): Promise<void> {
    await this.pool.query(END_SESSIONS, [this.epoch]);
    const { rows } = await this.pool.query<{ id: string }>(
      `DELETE FROM "Server" WHERE id <> $1 AND ${IS_DEAD} RETURNING id`,
      [this.epoch],
    );
    for (const { id } of rows) log.info({ epoch: id }, 'freed the classes of a server that is gone');
    this.drop(rows.map(({ id }) => id));
  }

  private fenceOff(): void {
    log.warn({ epoch: this.epoch }, 'this server has lost its classes, and starts afresh');
    this.isFenced = true;
    this.doubt();
  }

  private doubt(): void {
    this.drop([...this.peers.keys()]);
    this.emit('doubt');
  }

  private drop(ids: string[]): void {
    for (const id of ids) {
      this.peers.get(id)?.close();
      this.peers.delete(id);
    }
  }
}
