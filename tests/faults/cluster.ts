import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const DEBIAN = '/usr/lib/postgresql';
const newest = existsSync(DEBIAN) && Math.max(...readdirSync(DEBIAN).map(Number));
const program = (name) => `${DEBIAN}/${newest}/bin/${name}`;

export const hasPostgres = existsSync(program('initdb'));

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A PostgreSQL of its own on loopback, to be killed. */
export async function startCluster() {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'benchroom-cluster-')), await freePort()];
  // It refuses to run as root.
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const owner = process.getuid() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
  if (owner.uid) chownSync(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: tmpdir(), env: { LC_ALL: 'C' } };
  execFileSync(program('initdb'), ['-D', folder, '--auth=trust', '-U', 'postgres', '-E', 'UTF8', '--no-sync'], options);
  let main, exited;

  async function start() {
    // It does not start while a process of the last one is still dying.
    for (let tries = 0; tries < 20; tries++, await sleep(250)) {
      main = spawn(program('postgres'), ['-D', folder, '-p', port, '-h', '127.0.0.1', '-k', ''], options);
      exited = once(main, 'exit');
      const ready = new Promise((resolve) =>
        main.stderr.on('data', (text) => text.includes('ready to accept connections') && resolve(true)),
      );
      if ((await Promise.race([ready, exited])) === true) return;
    }
    throw new Error('PostgreSQL does not start');
  }

  async function kill() {
    // Stopped first, so that it starts no child after they are listed.
    main.kill('SIGSTOP');
    const children = spawnSync('pgrep', ['-P', main.pid], { encoding: 'utf8' }).stdout.match(/\d+/g) ?? [];
    for (const pid of children) process.kill(Number(pid), 'SIGKILL');
    main.kill('SIGKILL');
    await exited;
  }

  await start();
  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    start,
    kill,
    async close() {
      main.kill('SIGQUIT');
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
