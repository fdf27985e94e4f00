// What a server costs, as Linux counts it.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const TICK_MS = 10;

/** Among `NODE_OPTIONS`, it makes a process answer `memoryOf`. */
export const PROBE = `--import ${import.meta.resolve('./probe.js')}`;

function statOf(path) {
  const fields = readFileSync(`/proc/${path}/stat`, 'utf8').split(') ').at(-1).split(' ').map(Number);
  const [user, system, endedUser, endedSystem] = fields.slice(11);
  return { parent: fields[1], ownMs: (user + system) * TICK_MS, endedMs: (endedUser + endedSystem) * TICK_MS };
}

/** All threads of a process, and its children, also those that have ended. */
function treeMs(pid) {
  const stats = readdirSync('/proc').flatMap((name) => {
    try {
      return /^\d+$/.test(name) ? { pid: Number(name), ...statOf(name) } : [];
    } catch {
      // It ended since it was listed.
      return [];
    }
  });
  const tree = stats.filter((stat) => stat.pid === pid || stat.parent === pid);
  return tree.reduce((sum, { ownMs, endedMs }) => sum + ownMs + endedMs, 0);
}

/** CPU milliseconds so far. */
export const cpuOf = ({ node, postgres }) => ({
  node: treeMs(node),
  mainThread: statOf(`${node}/task/${node}`).ownMs,
  postgres: postgres ? treeMs(postgres) : 0,
});

/** The process that all of a local PostgreSQL's others belong to. */
export async function postmasterOf(connectionString) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  const { rows } = await client.query('SELECT pg_backend_pid() AS pid');
  const { parent } = statOf(rows[0].pid);
  await client.end();
  return parent;
}

/** Bytes after a full garbage collection: `held` by the main thread's objects and buffers, and `resident` in all. */
export async function memoryOf({ pid, printed }) {
  const known = printed().length;
  const answer = () => /^memory (.+)\n/m.exec(printed().slice(known))?.[1];
  process.kill(pid, 'SIGUSR2');
  while (!answer()) await sleep(20);
  const { heapUsed, external, rss } = JSON.parse(answer());
  return { held: heapUsed + external, resident: rss };
}
