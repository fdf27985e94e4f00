import type { Feature } from '../feature';
import { BenchFeed } from './bench-feed';
import { ClassFeed } from './class-feed';
import { EventServer } from './event-server';
import { Handshakes } from './handshakes';
import { Rooms } from './rooms';
import { SyncGateway } from './sync.gateway';
import { YjsServer } from './yjs-server';

export const sync: Feature = {
  controllers: [],
  providers: [BenchFeed, ClassFeed, EventServer, Handshakes, Rooms, SyncGateway, YjsServer],
};
