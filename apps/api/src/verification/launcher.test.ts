import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Launcher } from './launcher';

function shell() {
  const [launcher, folder] = [new Launcher(), mkdtempSync(join(tmpdir(), 'benchroom-launcher-'))];
  onTestFinished(() => rmSync(folder, { recursive: true }));
  onTestFinished(() => launcher.close());
  const limits = { milliseconds: 30_000, memoryBytes: 2 ** 30, diskBytes: 2 ** 20, messageBytes: 1000 };
  const run = (script, program = '/bin/sh') =>
    launcher.run({ command: [program, '-c', script], folder, environment: {}, limits, watchMemory: false });
  return { launcher, folder, run };
}

test('runs get their own endings and limits, and go on after the launcher itself is killed', async () => {
  const { run } = shell();
  expect(
    await Promise.all([run('echo one >&2; echo said'), run('echo two >&2; exit 1'), run('yes >&2'), run('yes')]),
  ).toMatchObject([
    { ok: true, output: 'said\n', messages: 'one\n' },
    { ok: false, messages: 'two\n' },
    { ok: false, passed: 'too-much-output' },
    { ok: false, passed: 'too-much-output' },
  ]);
  await expect(run('', '/no/such/program')).rejects.toThrow('ENOENT');
  await expect(run('kill -9 $PPID')).rejects.toThrow('has ended');
  expect(await run('true')).toMatchObject({ ok: true });
});

test('a build does not outlive its server', async () => {
  const { launcher, folder, run } = shell();
  const ending = run('echo $$ > pid; exec sleep 30').catch((error) => error.message);
  const pid = () => readFileSync(join(folder, 'pid'), 'utf8').trim();
  await expect.poll(pid).toMatch(/\d/);
  launcher.close();
  expect(await ending).toContain('has ended');
  await expect(run('true')).rejects.toThrow('aborted');
  await expect.poll(() => existsSync(`/proc/${pid()}`)).toBe(false);
});
