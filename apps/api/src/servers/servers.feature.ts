import { APP_FILTER } from '@nestjs/core';
import { RefusalFilter } from '../access/replies';
import type { Feature } from '../feature';
import { Errands } from './errands';
import { Forwarding } from './forwarding';
import { Leases } from './leases';
import { PeerDoor } from './peer-door';
import { SharedGuesses } from './shared-guesses';
import { SocketGate } from './socket-gate';

export const servers: Feature = {
  controllers: [],
  providers: [
    Errands,
    Leases,
    PeerDoor,
    RefusalFilter,
    SharedGuesses,
    SocketGate,
    // Nest asks the filter that came last first, so this feature comes after `access`.
    { provide: APP_FILTER, useClass: Forwarding },
  ],
};
