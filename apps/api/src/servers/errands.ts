import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Optional } from '@nestjs/common';
import { refuse } from '../access/refused';
import { Membership } from './membership';
import { Elsewhere, type Peer } from './peer';

const PATIENCE_MS = 1000;

export interface Errand<Input> {
  /** Runs here, or at the holder if the work finds its class elsewhere. */
  atHolder(input: Input): Promise<void>;
  /** Runs on every server, perhaps twice. One that is slow is not waited for, but is asked until it answers or is dead. */
  everywhere(input: Input): Promise<void>;
}

/** The little work that reaches past one class, and so may concern another server's memory. Its input is JSON. */
@Injectable()
export class Errands {
  private readonly all = new Map<string, (input: never) => unknown>();

  constructor(@Optional() private readonly membership?: Membership) {}

  define<Input>(name: string, work: (input: Input) => unknown): Errand<Input> {
    this.all.set(name, work);
    async function insist(peer: Peer, input: Input): Promise<void> {
      while (!peer.isGone) {
        try {
          return await peer.ask(name, input);
        } catch {
          await sleep(PATIENCE_MS, undefined, { ref: false });
        }
      }
    }
    return {
      async atHolder(input) {
        try {
          await work(input);
        } catch (error) {
          if (!(error instanceof Elsewhere)) throw error;
          await error.holder.ask(name, input);
        }
      },
      everywhere: async (input) => {
        await work(input);
        const peers = (await this.membership?.others()) ?? [];
        if (peers.length === 0) return;
        const told = Promise.all(peers.map((peer) => insist(peer, input)));
        await Promise.race([told, sleep(PATIENCE_MS, undefined, { ref: false })]);
      },
    };
  }

  /** For another server. */
  async run(name: string, input: unknown): Promise<void> {
    const work = this.all.get(name);
    if (!work) throw refuse('not_found');
    await work(input as never);
  }
}
