import { isStaff, LIMITS, type RestOutput, type Share } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { AtBench } from '../access/access.service';
import type { Caller } from '../access/caller';
import { Connections } from '../access/connections';
import { refuse } from '../access/refused';
import { hashToken, newId, newToken } from '../access/secrets';
import { checkRoomForGuest } from '../accounts/newcomers';
import { Sessions } from '../accounts/sessions';
import { ClassRegistry } from '../classes/class-registry';
import type { LiveClass, Member } from '../classes/live-class';
import { personFor } from '../classes/people';
import { Room } from '../classes/room';
import { checkSharing } from '../live/controls';
import { checkUnarchived } from '../people/archive';
import { Signals } from '../signals';
import { Database } from '../storage/database';
import type { ShareLink } from './header';

const shown = (who: AtBench, { usedBy, ...link }: ShareLink): Share => ({
  ...link,
  usedBy: [...usedBy].map((id) => personFor(who, id)),
});

/** A link's users keep their access for as long as the link lasts. */
@Injectable()
export class SharesService {
  constructor(
    private readonly database: Database,
    private readonly classes: ClassRegistry,
    private readonly sessions: Sessions,
    private readonly connections: Connections,
    private readonly room: Room,
    private readonly signals: Signals,
  ) {}

  list(who: AtBench): Share[] {
    return who.bench.header.shares.filter((link) => link.expiresAt > Date.now()).map((link) => shown(who, link));
  }

  create(who: AtBench, role: Share['role'], request: Request): Promise<RestOutput<'createShare'>> {
    return who.class.inTurn(async () => {
      checkSharing(who.class);
      const most = LIMITS.count.sharesPerBench;
      if (this.list(who).length >= most) throw refuse('too_many', { most });
      const token = newToken();
      const [id, createdAt] = [newId(), Date.now()];
      const link = { id, role, createdAt, expiresAt: createdAt + LIMITS.lifetime.share, usedBy: new Set<string>() };
      await this.database.share.create({
        data: { id, role, benchId: who.bench.id, tokenHash: hashToken(token), expiresAt: new Date(link.expiresAt) },
      });
      who.bench.header.shares.push(link);
      return { ...shown(who, link), token, url: `${this.room.reachableOrigin(request)}/share#${token}` };
    });
  }

  async revoke({ bench }: AtBench, id: string): Promise<void> {
    const { count } = await this.database.share.deleteMany({ where: { id, benchId: bench.id } });
    if (count === 0) throw refuse('not_found');
    const users = bench.header.shares.find((link) => link.id === id)?.usedBy ?? [];
    bench.header.shares = bench.header.shares.filter((link) => link.id !== id);
    await this.connections.recheck([...users]);
    this.signals.emit('bench', bench);
  }

  async redeem(caller: Caller, token: string, response: Response): Promise<{ benchId: string }> {
    const row = await this.database.share.findUnique({
      where: { tokenHash: hashToken(token), expiresAt: { gt: new Date() } },
      select: { id: true, benchId: true, bench: { select: { classId: true } } },
    });
    const live = row && (await this.classes.find(row.bench.classId));
    const link = row && live?.headers.get(row.benchId)?.shares.find(({ id }) => id === row.id);
    if (!row || !live || !link) throw refuse('link_expired');
    checkSharing(live);

    const member = live.memberOf(caller) ?? (await this.admitGuest(caller, live, response));
    if (member.kind === 'guest' && !live.settings.guests) throw refuse('join_first');
    const role = live.roleAt(member, row.benchId);
    if (role !== 'owner' && !isStaff(role)) {
      await this.database.shareUse.createMany({
        data: { shareId: link.id, personId: member.id },
        skipDuplicates: true,
      });
      link.usedBy.add(member.id);
      this.signals.emit('bench', await live.bench(row.benchId));
    }
    return { benchId: row.benchId };
  }

  private async admitGuest(caller: Caller, live: LiveClass, response: Response): Promise<Member> {
    checkUnarchived(live);
    if (!live.settings.guests) throw refuse('join_first');
    // Following a link must not sign anyone out of their own class.
    if (caller.kind !== 'nobody') throw refuse('sign_out_first');
    const guest = await live.addMember({ kind: 'guest', name: '' }, () => checkRoomForGuest(live));
    await this.sessions.startStudent(caller, response, guest.id);
    return guest;
  }
}
