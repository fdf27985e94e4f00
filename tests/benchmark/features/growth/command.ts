import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { newDataFolder } from '@benchroom/api/testing';
import { zipProject } from '@benchroom/circuit/wokwi';
import { TEST_CACHE_FOLDER } from '@benchroom/toolchain/testing';
import { LESSON } from './world';

export async function command({ teacher, colleague, student, classId, size, dataFolder, time, restart, fresh }) {
  const [folder, empty] = [mkdtempSync(join(tmpdir(), 'benchroom-')), await newDataFolder()];
  const write = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name));
  const run = (name, args, data = dataFolder) => {
    const env = { ...process.env, PORT: new URL(teacher.url).port, BENCHROOM_DATA: data };
    const options = { env: { ...env, DATABASE_URL: undefined, BENCHROOM_TOOLCHAIN_CACHE: TEST_CACHE_FOLDER } };
    return time(`command: ${name}`, () =>
      promisify(execFile)(process.execPath, ['apps/cli/dist/main.js', ...args], options),
    );
  };
  const several = (count, make) => Array.from({ length: count * size }, (_, n) => make(n));
  const project = async (name, { benchId }) => {
    const { bench, files } = await teacher.call('getContent', { benchId });
    return write(name, zipProject(bench, { 'sketch.ino': `${files['sketch.ino']}\nint unused${fresh()}x;` }));
  };
  try {
    const large = await project('large.zip', student);
    await run('check', ['check', large]);
    await run('run', ['run', large]);
    const submissions = await Promise.all(several(3, (n) => project(`${n}.zip`, student)));
    await run('check --lesson, a folder', ['check', '--lesson', LESSON, ...submissions]);
    const [{ id: lessonId }] = (await teacher.call('listDrafts', { classId })).drafts;
    const lesson = JSON.stringify(await teacher.call('exportDraft', { classId, lessonId }));
    await run('lessons check', ['lessons', 'check', ...several(1, (n) => write(`${n}.json`, lesson))]);
    await run('libraries list', ['libraries', 'list']);
    await run('reset-password', ['reset-password', colleague.account.email]);
    await run('doctor', ['doctor']);
    await run('backup', ['backup', join(folder, 'school.backup')]);
    await run('restore', ['restore', join(folder, 'school.backup')], empty);
    await restart();
  } finally {
    for (const each of [folder, empty]) rmSync(each, { recursive: true });
  }
}
