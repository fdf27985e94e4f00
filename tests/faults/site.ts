import { execFile, execFileSync } from 'node:child_process';
import { promisify } from 'node:util';
import { newWhereabouts, onPostgres, PASSWORD, User } from '@benchroom/api/testing';
import { serve } from '../browser/support/serve';
import { startCluster } from './cluster';

/** The built server as a process of its own, with a teacher, and the ways in which its machine can fail. */
export async function openSite(onOwnPostgres) {
  const cluster = onOwnPostgres ? await startCluster() : undefined;
  const { dataFolder, databaseUrl, remove } = await newWhereabouts(cluster?.url);
  const start = (port) => serve(dataFolder, port, { databaseUrl, faults: 'ignore' });
  let server = await start(0);
  const teacher = new User(server.url);
  const token = /\/setup#(\S+)/.exec(await setupLink())[1];
  await teacher.call('setUp', { token, name: 'Teacher', email: 'teacher@example.org', password: PASSWORD });

  async function setupLink() {
    while (!/\/setup#\S+\n/.test(server.printed())) await new Promise(setImmediate);
    return server.printed();
  }

  const env = { ...process.env, LC_ALL: 'C', BENCHROOM_DATA: dataFolder, DATABASE_URL: databaseUrl };
  return {
    url: server.url,
    dataFolder,
    teacher,
    cluster,
    kill: () => server.stop('SIGKILL'),
    start: async () => (server = await start(server.port)),
    /** With a limit of 0, the server's every write to a file fails, as on a full disk. */
    limitFiles: (bytes) => execFileSync('prlimit', ['--pid', server.pid, `--fsize=${bytes}:`]),
    sql: (text) => onPostgres(databaseUrl, text),
    benchroom: (...args) => promisify(execFile)(process.execPath, ['apps/cli/dist/main.js', ...args], { env }),
    async close() {
      await server.stop('SIGKILL');
      await remove().finally(() => cluster?.close());
    },
  };
}
