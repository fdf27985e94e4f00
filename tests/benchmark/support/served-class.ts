import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectAgent, newDataFolder, PASSWORD, User } from '@benchroom/api/testing';
import { serve } from '../../browser/support/serve';

export function percentile(values, fraction) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))];
}

/** Milliseconds until `work` is done. A refusal is an error, so that it is never timed as a success. */
export async function timed(work) {
  const start = performance.now();
  const reply = await work();
  if (reply?.refused) throw new Error(`Refused: ${reply.message}`);
  return performance.now() - start;
}

export async function median(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await timed(() => work(run)));
  return percentile(times, 0.5);
}

/** A number as a name can hold it. */
export const letters = (n) => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);

/** `benchroom serve` in its own process, on the embedded database, with a teacher and one class. */
export async function servedClass() {
  const folder = await newDataFolder();
  let server = await serve(folder);
  const compilerReady = async () => {
    while (!server.printed().includes('compiler is ready')) await sleep(50);
  };
  await compilerReady();
  const teacher = new User(server.url);
  const users = [teacher];
  const token = /\/setup#(\S+)/.exec(server.printed())[1];
  await teacher.call('setUp', { token, name: 'Teacher', email: 'teacher@example.org', password: PASSWORD });
  const { id: classId, code } = await teacher.call('createClass', { name: 'Benchmark' });

  return {
    classId,
    teacher,
    /** A student whose page is open on a lesson's bench, or on a free one. `edit` goes through the socket. */
    async addStudent(lessonId) {
      const user = new User(server.url);
      await user.call('join', { classCode: code, name: `Student ${users.push(user)}` });
      const { benchId } = await (lessonId
        ? user.call('openLesson', { classId, lessonId })
        : user.call('createBench', { classId, title: 'Free' }));
      const socket = await user.connect(classId);
      await socket.emitWithAck('bench:open', { benchId });
      const edit = (...commands) =>
        socket.emitWithAck('bench:operate', {
          benchId,
          client: user.client,
          counter: ++user.counter,
          operation: { op: 'edit', commands },
        });
      return { user, benchId, socket, edit };
    },
    async addAgent() {
      return connectAgent(`${server.url}/mcp`, (await teacher.call('createGrant', { classId, name: 'Agent' })).token);
    },
    async restart() {
      await server.stop();
      server = await serve(folder, server.port);
      await compilerReady();
    },
    async close() {
      for (const user of users) user.close();
      await server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
