import 'reflect-metadata';
import type { INestApplication } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { newId } from './access/secrets';
import { TeachersService } from './accounts/teachers.service';
import { AppModule } from './app.module';
import { BackupKeeper } from './backups/backup-keeper';
import { ClassRegistry } from './classes/class-registry';
import { Room } from './classes/room';
import { Demo, type DemoLinks } from './demo/demo';
import { Draining } from './starting/draining';
import { Https } from './https/https';
import { watchRequests } from './monitoring/requests';
import { pages, securityHeaders } from './http/pages';
import { RestoredNames } from './records/restored-names';
import { Membership } from './servers/membership';
import { openToPeers } from './servers/open-to-peers';
import type { Settings } from './settings';
import { Signals } from './signals';
import { openDatabase } from './storage/database';
import { Compiler } from './verification/compiler';

export interface RunningServer {
  app: INestApplication;
  url: string;
  /** While no teacher has an account. */
  setupUrl?: string;
  demo?: DemoLinks;
  /** The generated certificate that devices must install. */
  authority?: { file: string; fingerprint: string };
  room: Room;
  compiler: Compiler;
  signals: Signals;
  backups: BackupKeeper;
  /** Others have taken its classes, and it can write no more. */
  isFenced: () => boolean;
  close: () => Promise<void>;
}

/** `epoch` names this life of the server to the others on its PostgreSQL. */
export async function startServer(settings: Settings, epoch = newId()): Promise<RunningServer> {
  const { databaseUrl, leaseSeconds } = settings;
  const storage = await openDatabase(settings, epoch);
  const membership = databaseUrl ? await Membership.join(databaseUrl, epoch, leaseSeconds) : undefined;
  const app = await NestFactory.create<NestExpressApplication>(AppModule.with(settings, storage.database, membership), {
    bodyParser: false,
    // Its lines would quote faults' messages. `RefusalFilter` logs every fault.
    logger: false,
    abortOnError: false,
    forceCloseConnections: true,
  }).catch(async (error: unknown) => {
    await membership?.leave();
    await storage.close();
    throw error;
  });
  const backups = new BackupKeeper(settings.dataFolder, storage.embedded);
  const draining = app.get(Draining);
  async function close(): Promise<void> {
    membership?.takeNoMore();
    await backups.stop();
    await draining.drain(() => app.get(ClassRegistry).close());
    await membership?.leave();
    await app.close().finally(storage.close);
  }
  try {
    app.use(watchRequests, securityHeaders(), draining.watch, pages());
    await app.init();
    if (membership) await openToPeers(app, membership);
    await app.get(RestoredNames).beginErasing();
    const [room, compiler, signals] = [app.get(Room), app.get(Compiler), app.get(Signals)];
    void compiler.prepare();
    // Before listening, so that a server that answers has its whole demo class.
    const linksAt = settings.demo ? await app.get(Demo).prepare() : undefined;
    const setupToken = await app.get(TeachersService).offerSetup();
    await room.start();
    const url = `http://127.0.0.1:${room.port}`;
    const setupUrl = setupToken && `${room.teachersOrigin}/setup#${setupToken}`;
    return {
      app,
      url,
      setupUrl,
      demo: linksAt?.(room.teachersOrigin),
      authority: app.get(Https).authority,
      room,
      compiler,
      signals,
      backups,
      isFenced: () => membership?.isFenced ?? false,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
