import { type Invitation, type InvitationKind, LIMITS, type NewInvitation } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { refuse } from '../access/refused';
import { originOf } from '../access/request';
import { hashToken, newId, newToken } from '../access/secrets';
import { DEMO_EMAIL } from '../accounts/teachers.service';
import { Room } from '../classes/room';
import { Database } from '../storage/database';
import type { Invitation as Row } from '../storage/generated/client';
import { refusePeople } from './words';

/** A class's invitations, or those that one teacher has made for colleagues. */
export type Sender = { classId: string } | { classId: null; invitedById: string };

const shown = ({ id, kind, expiresAt }: Row): Invitation => ({ id, kind, expiresAt: expiresAt.getTime() });

/** Links that work once. No mail is sent: the teacher hands them over. */
@Injectable()
export class InvitationsService {
  constructor(
    private readonly database: Database,
    private readonly room: Room,
  ) {}

  async list(sender: Sender): Promise<Invitation[]> {
    const where = { ...sender, expiresAt: { gt: new Date() } };
    return (await this.database.invitation.findMany({ where, orderBy: { createdAt: 'asc' } })).map(shown);
  }

  async create(
    fields: Sender & { kind: InvitationKind; invitedById: string; personId?: string },
    request: Request,
  ): Promise<NewInvitation> {
    const { kind, classId, invitedById, personId } = fields;
    const isDay = kind === 'day';
    const inviter = await this.database.user.findUniqueOrThrow({ where: { id: invitedById } });
    if (!isDay && inviter.email === DEMO_EMAIL) throw refusePeople('demo_invites');
    if (personId) await this.database.invitation.deleteMany({ where: { personId } });
    const most = LIMITS.count.openInvitations;
    const open = await this.list(classId === null ? { classId, invitedById } : { classId });
    if (open.length >= most) throw refuse('too_many', { most });

    const token = newToken();
    const expiresAt = new Date(Date.now() + LIMITS.lifetime[isDay ? 'dayLink' : 'invitation']);
    const row = await this.database.invitation.create({
      data: { ...fields, id: newId(), tokenHash: hashToken(token), expiresAt },
    });
    const reachable = this.room.reachableOrigin(request);
    // The others ask for a password, so without HTTPS they open where the inviter's own was safe.
    const origin = isDay || reachable.startsWith('https:') ? reachable : originOf(request);
    return { ...shown(row), token, url: `${origin}/invited#${token}` };
  }

  async withdraw(sender: Sender, id: string): Promise<void> {
    const { count } = await this.database.invitation.deleteMany({ where: { ...sender, id } });
    if (count === 0) throw refuse('not_found');
  }

  async find(token: string) {
    const found = await this.database.invitation.findUnique({
      where: { tokenHash: hashToken(token), expiresAt: { gt: new Date() } },
      include: { class: { select: { name: true } }, invitedBy: { select: { name: true } } },
    });
    if (!found) throw refuse('link_expired');
    const { class: room, invitedBy, ...row } = found;
    return { row, className: room?.name ?? '', invitedBy: invitedBy.name };
  }

  /** It is spent first, so that two requests cannot both use it, and comes back if `use` fails. */
  async spend<Result>(row: Row, use: () => Promise<Result>): Promise<Result> {
    const { count } = await this.database.invitation.deleteMany({ where: { id: row.id } });
    if (count === 0) throw refuse('link_expired');
    return use().catch(async (error: unknown) => {
      await this.database.invitation.create({ data: row });
      throw error;
    });
  }
}
