import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { dragAbout, lessonData, openSchool, startMockProvider } from '@benchroom/api/testing';
import { serve } from '../../../browser/support/serve';
import { timed } from '../../support/served-class';

export const LESSON = 'breathing-lamp';
export const METRICS_TOKEN = 'a-token-for-this-benchmark-alone';
const { commands, sketch } = lessonData(LESSON);
const LAMPS_ON_A_BOARD = 10;

const range = (count) => [...Array(count).keys()];
const place = (part, type, leads, attrs = {}) => ({ do: 'place_part', part, type, leads, attrs });

/** An LED that is lit from the rails, which each breadboard takes from the one before. */
function lamp(number) {
  const [board, slot] = [2 + Math.floor(number / LAMPS_ON_A_BOARD), number % LAMPS_ON_A_BOARD];
  const [bb, column] = [`bb${board}`, 5 + 4 * slot];
  const [plus, minus] = board === 2 ? ['uno:5V', 'uno:GND.3'] : [`bb${board - 1}:tp.25`, `bb${board - 1}:tn.25`];
  const breadboard = [
    { do: 'place_part', part: bb, type: 'wokwi-breadboard', x: 0, y: 240 * board },
    place(`plus${board}`, 'jumper', { 1: plus, 2: `${bb}:tp.1` }),
    place(`minus${board}`, 'jumper', { 1: minus, 2: `${bb}:tn.1` }),
  ];
  return [
    ...(slot === 0 ? breadboard : []),
    place(`lamp${number}`, 'wokwi-led', { A: `${bb}:${column}t.d`, C: `${bb}:${column + 1}t.d` }),
    place(`load${number}`, 'wokwi-resistor', { 1: `${bb}:tp.${2 + slot}`, 2: `${bb}:${column}t.a` }, { value: '1000' }),
    place(`back${number}`, 'jumper', { 1: `${bb}:${column + 1}t.a`, 2: `${bb}:tn.${2 + slot}` }),
  ];
}

const helper = (n) => `// Scales reading ${n}.\nint scale${n}(int reading) {\n  return reading * ${n} / 7;\n}\n`;

/** Everyone has handed the lesson in, and every fifth has a fault and a raised hand. One bench is larger. */
async function people(school, size) {
  const room = await school.addClass({ hintLevel: 3, camera: true });
  const { classId, teacher } = room;
  await teacher.call('setAssignment', { classId, lessonId: LESSON, dueAt: null, outOf: 100 });
  const students = [];
  for (const number of range(30 * size)) {
    const student = await room.addStudent(`Student ${number}`);
    const { benchId } = student;
    await student.edit(benchId, ...commands);
    await student.call('handIn', { benchId });
    students.push(student);
    if (number % 5 < 4) continue;
    await student.edit(benchId, { do: 'set_attrs', part: 'r1', attrs: { value: '10' } });
    await student.call('askForHelp', { benchId, note: 'Why is it so bright?' });
  }
  const [student] = students;
  for (const number of range(7 * size)) await student.edit(student.benchId, ...lamp(number));
  const code = [sketch, ...range(10 * size).map(helper)].join('\n');
  await student.type(student.benchId, code);
  await dragAbout(school.server, classId, student, 200 * size);
  for (const number of range(2 * size))
    await teacher.call('createDraft', { classId, title: `Lamp ${number}`, copyOf: LESSON });
  return { classId, classCode: room.code, teacher, student, students, code, colleague: await school.addTeacher() };
}

/** A school that `benchroom serve` holds. At size 1: 30 students, and a bench of 30 parts, 60 lines and 200 edits. */
export async function openWorld(size) {
  const [school, provider] = await Promise.all([openSchool(), startMockProvider()]);
  const made = await people(school, size);
  const { dataFolder } = school.server.settings;
  const { port } = school.server.running.room;
  await school.server.running.close();
  const start = () => serve(dataFolder, port, { env: { BENCHROOM_METRICS_TOKEN: METRICS_TOKEN } });
  let [server, count] = [await start(), 0];
  while (!server.printed().includes('compiler is ready')) await sleep(50);

  const { student, code } = made;
  const times = new Map();
  /** Gives what `work` gives. */
  async function time(name, work) {
    let reply;
    const ms = await timed(async () => (reply = await work())).catch((cause) => {
      throw new Error(`${name} failed`, { cause });
    });
    times.set(name, [...(times.get(name) ?? []), ms]);
    return reply;
  }
  const fresh = () => ++count;
  const newResistor = () => ({ do: 'set_attrs', part: 'r1', attrs: { value: String(220 + fresh()) } });

  return {
    ...made,
    ...{ size, dataFolder, provider, times, time, fresh, newResistor, user: school.user, url: school.url },
    /** So that no cache answers for the large bench. */
    rewire: () => student.edit(student.benchId, newResistor()),
    retype: () => student.type(student.benchId, `${code}\nint unused${fresh()};\n`),
    async restart() {
      await server.stop();
      server = await time('command: serve', start);
    },
    async close() {
      provider.close();
      await server.stop();
      rmSync(dataFolder, { recursive: true });
    },
  };
}
