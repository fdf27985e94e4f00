import { expect, test, vi } from 'vitest';
import { failCommits, lessonData, THREADS, useClassroom, violations } from './support';
import { seatStudent } from './support/workbench';

const room = useClassroom();
const { commands, sketch } = lessonData();

test('on a busy server a student sees their place in the line, and then gets a true verdict', async () => {
  const { group, page, press, student, ids } = await seatStudent(room, { commands, sketch });
  const { compiler } = room.school.server.running;
  const build = compiler.build.bind(compiler);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const building = vi.spyOn(compiler, 'build').mockImplementation((files) => held.then(() => build(files)));

  // The places for slow jobs must fill too: Ada's test would take one if her sketch was slow to build before.
  const classmates = await Promise.all(Array.from({ length: 2 * THREADS }, (_, n) => group.addStudent(`Child ${n}`)));
  const builds = classmates.map((classmate) => classmate.call('build', { benchId: classmate.benchId }));
  await expect.poll(() => building.mock.calls.length).toBe(2 * THREADS);
  await press('Run test');
  await page
    .getByText(/number \d+ in line/)
    .first()
    .waitFor();
  expect((await student.call('getBench', ids)).test).toBeNull();

  release();
  await Promise.all(builds);
  await press('Keep tinkering');
  expect(await student.call('getBench', ids)).toMatchObject({ queuePlace: null, test: { passed: true } });
});

test('while the server cannot save, the page says so, and then it saves by itself', async () => {
  const { page, write, sees, content } = await seatStudent(room, { commands, sketch });
  const mend = await failCommits(room.school.server);
  await write('// kept');
  await sees('Not saved yet');
  expect(await violations(page)).toEqual([]);
  await mend();
  await sees('Saved');
  expect([(await content()).files['sketch.ino'], await page.getByText('Not saved yet').count()]).toEqual([
    '// kept',
    0,
  ]);
});
