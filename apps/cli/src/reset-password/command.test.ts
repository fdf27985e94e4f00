import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openSchool } from '@benchroom/api/testing';
import { expect, onTestFinished, test } from 'vitest';

const resetPassword = (folder, ...args) =>
  new Promise((resolve) => {
    const env = { ...process.env, LC_ALL: 'C', BENCHROOM_DATA: folder, DATABASE_URL: undefined };
    execFile(process.execPath, ['apps/cli/dist/main.js', 'reset-password', ...args], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

test('a teacher gets a new password while the server is stopped, and their old session has ended', async () => {
  const school = await openSchool();
  onTestFinished(school.close);
  const teacher = await school.addTeacher();
  const { email } = teacher.account;
  const { dataFolder } = school.server.settings;

  const elsewhere = join(dataFolder, 'typo');
  expect(await resetPassword(elsewhere, email)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no database'),
  });
  expect(existsSync(elsewhere)).toBe(false);

  let printed;
  await school.server.restart(async () => (printed = await resetPassword(dataFolder, email)));
  expect((await teacher.call('me')).teacher).toBeNull();
  expect(await teacher.try('signIn', teacher.account)).toMatchObject({ refused: 'wrong_secret' });
  await teacher.call('signIn', { email, password: /^ {2}(\S+)$/m.exec(printed.stdout)[1] });
});
