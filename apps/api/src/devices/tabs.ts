import {
  LIMITS,
  TAB_REQUESTS,
  type TabInput,
  type TabOutput,
  tabReplySchema,
  type TabRequestName,
} from '@benchroom/protocol';
import { inEveryLocale } from '@benchroom/words';
import { Injectable } from '@nestjs/common';
import type { AtBench } from '../access/access.service';
import { Refused } from '../access/refused';
import { newId } from '../access/secrets';
import { BenchFeed } from '../sync/bench-feed';
import type { Client } from '../sync/client';
import { refuse } from './words';

export interface Patience {
  ms: number;
  signal?: AbortSignal;
}

/** The route from the server to a student's open tab, for what only a browser can reach. */
@Injectable()
export class Tabs {
  private readonly pending = new WeakMap<Client, Set<string>>();

  constructor(private readonly feed: BenchFeed) {}

  /** The tabs in which a student has this bench open to work on it. */
  at({ bench }: AtBench): Client[] {
    const tabs = this.feed.buildersAt(bench).filter(({ who }) => who.member.kind === 'student');
    if (tabs.length === 0) throw refuse('no_tab');
    return tabs;
  }

  /** Undefined if the tab has nothing that answers such a request. A request that is given up is cancelled there. */
  async ask<Name extends TabRequestName>(
    tab: Client,
    name: Name,
    input: TabInput<Name>,
    patience: Patience,
  ): Promise<TabOutput<Name> | undefined> {
    const reply = tabReplySchema.safeParse(await this.exchange(tab, name, input, patience));
    if (!reply.success) throw refuse('tab_garbled');
    if (reply.data === null) return;
    if ('refused' in reply.data) {
      const { refused: code, message } = reply.data;
      throw new Refused({ code, message: inEveryLocale(() => message), fromTab: true });
    }
    const answer = TAB_REQUESTS[name].output.safeParse(reply.data.answer);
    if (!answer.success) throw refuse('tab_garbled');
    return answer.data as TabOutput<Name>;
  }

  private async exchange(tab: Client, name: TabRequestName, input: unknown, { ms, signal }: Patience) {
    const { socket } = tab;
    const pending = this.pending.get(tab) ?? new Set();
    if (!socket.connected) throw refuse('tab_closed');
    if (signal?.aborted) throw refuse('stopped');
    if (pending.size >= LIMITS.tab.pending) throw refuse('tab_busy');
    const id = newId();
    this.pending.set(tab, pending.add(id));

    let reject: (refused: Refused) => void;
    const giveUp = (code: 'tab_closed' | 'tab_silent' | 'stopped') => {
      socket.emit('tab:cancel', id);
      reject(refuse(code));
    };
    const [closed, stopped] = [() => giveUp('tab_closed'), () => giveUp('stopped')];
    try {
      return await new Promise((resolve, fail) => {
        reject = fail;
        socket.once('disconnect', closed);
        signal?.addEventListener('abort', stopped);
        socket.timeout(ms).emit('tab:request', { id, name, input }, (late, reply) => {
          if (late) giveUp('tab_silent');
          else resolve(reply);
        });
      });
    } finally {
      pending.delete(id);
      socket.off('disconnect', closed);
      signal?.removeEventListener('abort', stopped);
    }
  }
}
