import { type DynamicModule, Module } from '@nestjs/common';
import { access } from './access/access.feature';
import { accounts } from './accounts/accounts.feature';
import { agents } from './agents/agents.feature';
import { approvals } from './approvals/approvals.feature';
import { authoring } from './authoring/authoring.feature';
import { benches } from './benches/benches.feature';
import { camera } from './camera/camera.feature';
import { classes } from './classes/classes.feature';
import { demo } from './demo/demo.feature';
import { devices } from './devices/devices.feature';
import { history } from './history/history.feature';
import { lessons } from './lessons/lessons.feature';
import { marks } from './marks/marks.feature';
import { live } from './live/live.feature';
import { monitoring } from './monitoring/monitoring.feature';
import { notes } from './notes/notes.feature';
import { people } from './people/people.feature';
import { oauth } from './oauth/oauth.feature';
import { records } from './records/records.feature';
import { Membership } from './servers/membership';
import { servers } from './servers/servers.feature';
import { Settings } from './settings';
import { Signals } from './signals';
import { Draining } from './starting/draining';
import { Database } from './storage/database';
import { sync } from './sync/sync.feature';
import { tutor } from './tutor/tutor.feature';
import { verification } from './verification/verification.feature';

const FEATURES = [
  access,
  accounts,
  agents,
  approvals,
  authoring,
  benches,
  camera,
  classes,
  demo,
  devices,
  history,
  lessons,
  oauth,
  marks,
  live,
  monitoring,
  notes,
  people,
  records,
  servers,
  sync,
  tutor,
  verification,
];

@Module({
  controllers: FEATURES.flatMap((feature) => feature.controllers),
  providers: [Draining, Signals, ...FEATURES.flatMap((feature) => feature.providers)],
})
export class AppModule {
  static with(settings: Settings, database: Database, membership?: Membership): DynamicModule {
    const providers = [
      { provide: Settings, useValue: settings },
      { provide: Database, useValue: database },
      ...(membership ? [{ provide: Membership, useValue: membership }] : []),
    ];
    return { module: AppModule, providers };
  }
}
