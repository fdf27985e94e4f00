import { statSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { restoreBackup, takeBackup } from '@benchroom/api/upkeep';
import { logDrags, newWhereabouts, openSchool, unload } from '@benchroom/api/testing';
import { percentile, timed } from '../support/served-class';

/** Halfway between two snapshots, as a bench is on average. */
const EDITS = 100_050;
const RUNS = 21;
const ms = (name, value) => ({ name, value, unit: 'ms' });

/** What a page does until it shows the wiring and the code, with nothing of the class in memory. */
async function open(school, classId, student) {
  const { benchId } = student;
  unload(school.server, classId);
  const time = await timed(async () => {
    await student.call('getBench', { benchId });
    const opened = student.connect(classId).then((socket) => socket.emitWithAck('bench:open', { benchId }));
    await Promise.all([opened, student.enter(benchId, 'wiring'), student.enter(benchId, 'code')]);
  });
  student.close();
  return time;
}

async function opening(school) {
  const { classId, addStudent } = await school.addClass();
  const students = [await addStudent('New', null), await addStudent('Old', null)];
  await logDrags(school.server, classId, students[1], EDITS);
  await school.server.restart();
  const times = [[], []];
  for (let run = 0; run < RUNS; run++)
    for (const [index, student] of students.entries()) times[index].push(await open(school, classId, student));
  const [fresh, long] = times.map((each) => percentile(each, 0.5));
  return [
    ms('open a new bench that is not in memory', fresh),
    ms(`open one of ${EDITS} edits`, long),
    { name: 'the long one against the new one', value: long / fresh, unit: '×' },
  ];
}

async function backups({ server: { settings } }) {
  const file = join(settings.dataFolder, 'school.backup');
  const delay = monitorEventLoopDelay();
  delay.enable();
  const taking = await timed(() => takeBackup(settings, file));
  delay.disable();
  const elsewhere = await newWhereabouts();
  return [
    ms(`back up ${EDITS} edits from a running server`, taking),
    ms('its longest pause of the class', delay.max / 1e6),
    { name: 'its size', value: statSync(file).size / 1e6, unit: 'MB' },
    ms('restore it', await timed(() => restoreBackup(elsewhere, file)).finally(elsewhere.remove)),
  ];
}

export default async function storage() {
  const school = await openSchool();
  try {
    return [...(await opening(school)), ...(await backups(school))];
  } finally {
    await school.close();
  }
}
