import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { promisify } from 'node:util';
import { newWhereabouts, PASSWORD, User } from '@benchroom/api/testing';
import pg from 'pg';
import { vi } from 'vitest';
import { serve } from '../browser/support/serve';
import { freePort, startCluster } from './cluster';
import { flakyLink } from './flaky-link';

/** Gives each connection to the next server that is ready, and checks them as the proxy in `infra` does. */
async function balance(servers) {
  const sockets = new Set();
  let turn = 0;
  const check = async (server) => {
    const answer = await fetch(`${server.url}/api/ready`, { signal: AbortSignal.timeout(2000) }).catch(() => undefined);
    server.isDown = !answer?.ok;
  };
  const timer = setInterval(() => servers.forEach(check), 1000);
  const proxy = createServer((near) => {
    const ready = servers.filter(({ isDown }) => !isDown);
    if (ready.length === 0) return near.destroy();
    const far = connect(ready[turn++ % ready.length].port, '127.0.0.1');
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(socket);
      socket.on('error', () => other.destroy()).on('close', () => sockets.delete(socket));
      socket.pipe(other);
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    close() {
      clearInterval(timer);
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Two built servers as processes, on a PostgreSQL of their own and behind one address, with a teacher. */
export async function openDistrict(env) {
  const cluster = await startCluster();
  const { dataFolder, databaseUrl, remove } = await newWhereabouts(cluster.url);
  const database = new pg.Pool({ connectionString: databaseUrl }).on('error', () => {});
  const rows = async (sql, ...values) => (await database.query(sql, values)).rows;
  const servers = [];

  /** Starts one more, or starts this one again. Each has a line of its own to the database. */
  async function start(server = {}) {
    server.line ??= await flakyLink(databaseUrl);
    const through = Object.assign(new URL(databaseUrl), { port: new URL(server.line.origin).port }).href;
    const options = {
      databaseUrl: through,
      faults: 'ignore',
      env: { ...env, BENCHROOM_PEER_ADDRESS: (server.door ??= `127.0.0.1:${await freePort()}`) },
    };
    Object.assign(server, await serve(dataFolder, server.port, options));
    if (!servers.includes(server)) servers.push(server);
    return server;
  }

  const [first] = [await start(), await start()];
  const proxy = await balance(servers);
  const teacher = new User(proxy.url);
  await vi.waitUntil(() => /\/setup#\S+\n/.test(first.printed()), 20_000);
  const token = /\/setup#(\S+)/.exec(first.printed())[1];
  await teacher.call('setUp', { token, name: 'Teacher', email: 'teacher@example.org', password: PASSWORD });

  return {
    url: proxy.url,
    dataFolder,
    teacher,
    cluster,
    database,
    rows,
    servers,
    start,
    epochs: async () => (await rows('SELECT id FROM "Server" WHERE open ORDER BY id')).map(({ id }) => id),
    async holderOf(classId) {
      const sql = 'SELECT address FROM "Server" JOIN "Lease" ON "serverId" = id WHERE "classId" = $1';
      const [lease] = await rows(sql, classId);
      return servers.find(({ door }) => door === lease?.address);
    },
    benchroom: (...args) =>
      promisify(execFile)(process.execPath, ['apps/cli/dist/main.js', ...args], {
        env: { ...process.env, LC_ALL: 'C', BENCHROOM_DATA: dataFolder, DATABASE_URL: databaseUrl },
      }),
    async close() {
      proxy.close();
      for (const server of servers) await server.stop('SIGKILL').then(server.line.close);
      await database.end();
      await remove().finally(() => cluster.close());
    },
  };
}
