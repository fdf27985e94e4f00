import { LIMITS } from '@benchroom/protocol';
import { letters, servedClass, timed } from '../support/served-class';

const STUDENTS = 250;
const EDITS = 500;
const ms = (name, value) => ({ name, value, unit: 'ms' });
const sheet = (rows) =>
  [
    'No;Name;Surname;Email',
    ...Array.from({ length: rows }, (_, n) => `${n};ADA;L${letters(n)};a${n}@example.org`),
  ].join('\r\n');

export default async function people() {
  const room = await servedClass();
  const teach = (name, input = {}) => room.teacher.try(name, { classId: room.classId, ...input });
  const measures = [];
  const measure = async (name, call, input = {}) => measures.push(ms(name, await timed(() => teach(call, input))));
  const ids = async () => (await teach('listStudents')).students.map(({ person }) => person.id);
  try {
    const [ada] = [await room.addStudent('breathing-lamp'), await room.addStudent('breathing-lamp')];
    const pair = await ids();
    await measure('pair two students', 'pairStudents', { pairs: [pair] });
    const { benchId } = await ada.user.call('openLesson', { classId: room.classId, lessonId: 'breathing-lamp' });
    for (let n = 0; n < EDITS; n++)
      await ada.user.edit(benchId, { do: 'move_part', part: 'uno', x: 9.6 * (n + 3), y: 240 });
    await measure(`split a pair with ${EDITS} edits`, 'splitPair', { id: pair[0] });
    await measure('merge those two', 'mergeStudent', { id: pair[0], into: pair[1] });

    const { rows } = await teach('previewRoster', { text: sheet(STUDENTS) });
    for (const size of [STUDENTS, LIMITS.roster.rows - 1])
      await measure(`preview a roster of ${size}`, 'previewRoster', { text: sheet(size) });
    await measure(`add ${STUDENTS} students`, 'addStudents', { names: rows.map(({ name }) => name) });
    await measure(`list ${STUDENTS} students`, 'listStudents');
    const added = (await ids()).slice(1);
    await measure(`make ${STUDENTS} join cards`, 'makeJoinCards', { ids: added });
    const pairs = added.flatMap((id, index) => (index % 2 ? [[added[index - 1], id]] : []));
    await measure(`make ${pairs.length} pairs`, 'pairStudents', { pairs });
  } finally {
    await room.close();
  }
  return measures;
}
