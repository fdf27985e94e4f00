import type { INestApplication } from '@nestjs/common';
import type { Membership } from './membership';
import { PeerDoor } from './peer-door';
import { SocketGate } from './socket-gate';

/** Lets a server that has started send to the others, and be sent to. */
export async function openToPeers(app: INestApplication, membership: Membership): Promise<void> {
  const gate = app.get(SocketGate);
  gate.open();
  membership.on('doubt', () => gate.cutAll());
  await membership.open(await app.get(PeerDoor).open(membership.secret));
}
