import { setImmediate as nextTurn } from 'node:timers/promises';
import { LIMITS } from '@benchroom/protocol';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Access, type InClass } from './access.service';
import type { Caller, CallerOf } from './caller';
import { refuse, Refused } from './refused';

export interface Connection {
  /** A document's socket is found dead a minute later than its page's, so it does not show that anyone is there. */
  isDocument?: boolean;
  /** Asks `Access` again for all that the socket is following. */
  readmit(): Promise<unknown>;
  end(refused: Refused): void;
}

const EXPIRY_CHECK_MS = 30_000;
const MEMBERS_AT_ONCE = 25;

/** Every open socket, so that revoked or expired access closes it. */
@Injectable()
export class Connections implements OnModuleDestroy {
  private readonly byMember = new Map<string, Set<Connection>>();
  private readonly callers = new Map<Connection, Caller>();
  private readonly timer = setInterval(() => void this.sweep(), EXPIRY_CHECK_MS);

  constructor(private readonly access: Access) {}

  /** Returns the function that forgets the connection. */
  add({ member, caller }: InClass, connection: Connection): () => void {
    const own = this.byMember.get(member.id) ?? new Set();
    if (own.size >= LIMITS.count.socketsPerPerson) throw refuse('busy');
    this.byMember.set(member.id, own.add(connection));
    this.callers.set(connection, caller);
    return () => {
      this.callers.delete(connection);
      if (own.delete(connection) && own.size === 0) this.byMember.delete(member.id);
    };
  }

  get size(): number {
    return [...this.byMember.values()].reduce((sum, own) => sum + own.size, 0);
  }

  isOnline(memberId: string): boolean {
    return [...(this.byMember.get(memberId) ?? [])].some(({ isDocument }) => !isDocument);
  }

  /** The sessions of the connected callers of one kind. */
  sessionsOf(kind: 'teacher' | 'student'): string[] {
    const callers = [...this.callers.values()].filter(
      (caller): caller is CallerOf<typeof kind> => caller.kind === kind,
    );
    return [...new Set(callers.map(({ credential }) => credential))];
  }

  async revoke(credentials: readonly string[], memberIds?: string[]): Promise<void> {
    this.access.revoke(credentials);
    await this.recheck(memberIds);
  }

  /** Closes the sockets whose access has ended: everyone's, or these members'. */
  async recheck(memberIds = [...this.byMember.keys()]): Promise<void> {
    const all = memberIds.flatMap((id) => [...(this.byMember.get(id) ?? [])]);
    const checks = all.map((connection) =>
      connection.readmit().catch((error: unknown) => {
        // A server that is unsure of its class says "busy", which is no word on anyone's access.
        if (error instanceof Refused && error.reason.code !== 'busy') connection.end(error);
      }),
    );
    await Promise.all(checks);
  }

  /** Access also runs out with time. A whole school is not asked at once, which would hold up its edits. */
  private async sweep(): Promise<void> {
    const memberIds = [...this.byMember.keys()];
    while (memberIds.length > 0) {
      // Not awaited: one class that is slow to answer must not spare the others.
      void this.recheck(memberIds.splice(0, MEMBERS_AT_ONCE));
      await nextTurn();
    }
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }
}
