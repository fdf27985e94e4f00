import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Endpoint, REST } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { type Credential, Identities } from '../accounts/identities';
import { FairQueue } from '../verification/fair-queue';
import { type Caller, rateKey } from './caller';
import { type RateName, Rates } from './rates';
import { addressOf } from './request';

/** A whole school may share an address, so a flood from there slows these down and never closes them. Each has limits of its own. */
const WAYS_IN = new Set<unknown>([
  REST.me,
  REST.findClass,
  REST.join,
  REST.rejoin,
  REST.askReadmission,
  REST.claimReadmission,
  REST.signIn,
]);

/** Whoever goes on after this many refusals waits for each further one, which leaves the thread to the others. */
const PROMPT_REFUSALS = 100;
const SLOWED_MS = 250;
/** With a pause after each miss, made-up credentials cost the database 200 look-ups a second at most. */
const UNKNOWN = { atOnce: 4, waitingPerAddress: 1000, missMs: 20 };

/** Says who is calling, and counts the call before the database is asked. */
@Injectable()
export class Doorman {
  /** The rate key of each credential that has been good. It proves nothing: every call is still looked up. */
  private readonly known = new LRUCache<string, string>({ max: 100_000 });
  private readonly unknown = new FairQueue(UNKNOWN.atOnce, { waiting: UNKNOWN.waitingPerAddress });

  constructor(
    private readonly identities: Identities,
    private readonly rates: Rates,
  ) {}

  /** A session that has just begun never waits behind made-up ones. */
  expect(hash: string, key: string): void {
    this.known.set(hash, key);
  }

  /** Whose credential a request bears, if that has ever been good. */
  keyOf(request: IncomingMessage, credential: Credential): string | undefined {
    return this.known.get(this.identities.hashIn(request, credential) ?? '');
  }

  /** Strangers are counted by address and `door`, so a flood at one door shuts no other. */
  async identify(request: IncomingMessage, credential: Credential, door: Endpoint | string): Promise<Caller> {
    const hash = this.identities.hashIn(request, credential);
    const key = hash && this.known.get(hash);
    if (key) await this.spend('calls', key);
    const lookUp = () => this.identities.by(request, credential);
    const caller = await (hash && !key ? this.inLine(addressOf(request), lookUp) : lookUp());
    if (caller.kind === 'nobody') {
      if (hash) this.known.delete(hash);
      await this.spendAsStranger(caller, door);
    } else if (hash && key !== rateKey(caller)) {
      this.known.set(hash, rateKey(caller));
      await this.spend('calls', rateKey(caller));
    }
    return caller;
  }

  private inLine(address: string, lookUp: () => Promise<Caller>): Promise<Caller> {
    return this.unknown.run(address, 'asked', async () => {
      const caller = await lookUp();
      if (caller.kind === 'nobody') await sleep(UNKNOWN.missMs);
      return caller;
    });
  }

  private async spendAsStranger({ address }: Caller, door: Endpoint | string): Promise<void> {
    const key = `${address} ${typeof door === 'string' ? door : door.path}`;
    if (!WAYS_IN.has(door)) await this.spend('publicCalls', key);
    else if (this.rates.count('waysIn', key) > 0) await sleep(SLOWED_MS);
  }

  private async spend(name: RateName, key: string): Promise<void> {
    const isPersistent = this.rates.count(name, key, 0) >= PROMPT_REFUSALS;
    await this.rates.spend(name, key).finally(() => isPersistent && sleep(SLOWED_MS));
  }
}
