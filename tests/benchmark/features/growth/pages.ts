import { LESSON } from './world';

const SECTIONS = ['people', 'assignments', 'gradebook', 'lessons', 'agents', 'tutor', 'settings'];

/** Until the frame that shows `shown`, with nothing left loading. */
async function settled(page, shown) {
  await page.waitForFunction((shown) => document.querySelector(shown) && !document.querySelector('.loading'), shown);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/** Whole loads, with the scripts in the browser's cache. */
export async function pages(world, chrome) {
  const { teacher, student, classId, classCode, time } = world;
  world.tabs ??= {
    teacher: await chrome.open(teacher, '/teach'),
    student: await chrome.open(student, '/learn'),
    visitor: await chrome.open(world.user(), '/'),
  };
  const visit = (who, name, path, shown = 'h1') =>
    time(`page: ${name}`, async () => {
      const page = world.tabs[who];
      await page.goto(new URL(path, page.url()).href, { waitUntil: 'commit' });
      await settled(page, shown);
    });
  const [room, bench] = [`/teach/${classId}`, `/bench/${student.benchId}`];
  const [{ id: lessonId }] = (await teacher.call('listDrafts', { classId })).drafts;

  await visit('visitor', 'join', `/join/${classCode}`, 'input');
  await visit('visitor', 'sign in', '/sign-in');
  await visit('student', 'chapters', '/learn');
  await visit('student', 'history', `${bench}/history`, '[data-part]');
  await visit('student', 'bench', bench, '[data-part]');
  await visit('teacher', 'a student’s bench', bench, '[data-part]');
  await visit('teacher', 'wall', room, 'article');
  for (const section of SECTIONS) await visit('teacher', section, `${room}/${section}`);
  await visit('teacher', 'marking', `${room}/gradebook/${LESSON}/${student.id}`, '[data-part]');
  await visit('teacher', 'lesson editor', `${room}/lessons/${lessonId}`, 'input');
  await visit('teacher', 'classes', '/teach');
  await visit('student', 'a chapter', `/learn/${LESSON}`);
}
