import { setTimeout as sleep } from 'node:timers/promises';
import { lessonData } from '@benchroom/api/testing';
import { ABUSES, startAbuse } from '../support/abuses';
import { percentile, servedClass, timed } from '../support/served-class';

const EDITS = 30;

/** A classmate's edits, and a test that compiles afresh, while one student at the same address abuses the server. */
export default async function hostile() {
  const room = await servedClass();
  const { classId, teacher } = room;
  const { lesson, commands, sketch } = lessonData();
  const measures = [];
  try {
    const { code: classCode } = await teacher.call('updateClass', { classId });
    await (await teacher.connect(classId)).emitWithAck('class:watch', { classId });
    const { user, benchId, socket, edit } = await room.addStudent(lesson.id);
    await edit(...commands);
    const test = async (note) => {
      await user.type(benchId, `${sketch}\n// ${note}`);
      return timed(() => socket.emitWithAck('bench:test', { benchId }));
    };
    await test('warm');

    for (const kind of Object.keys(ABUSES)) {
      const stop = await startAbuse({ kind, url: user.url, classId, classCode });
      await sleep(1000);
      const edits = [];
      for (let n = 0; n < EDITS; n++) {
        edits.push(await timed(() => edit({ do: 'move_part', part: 'uno', x: 9.6 * n, y: 480 })));
        await sleep(50);
      }
      const [slowestEdit, testMs] = [Math.max(...edits), await test(kind)].map(Math.round);
      measures.push({
        name: `edit during ${kind}`,
        value: percentile(edits, 0.5),
        unit: 'ms',
        slowestEdit,
        testMs,
        tries: await stop(),
      });
    }
  } finally {
    await room.close();
  }
  return measures;
}
