import { LIMITS } from '@benchroom/protocol';
import { expect, test } from 'vitest';
import { greyJpeg, segment, useClassroom, violations } from './support';
import { seatStudent, workbenchOf } from './support/workbench';

const room = useClassroom({}, ['--use-fake-device-for-media-stream=device-count=2', '--deny-permission-prompts']);

/** Keeps the tracks that the browser hands out, to see whether the camera's light is on. */
function watchTracks() {
  const real = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    // The fake camera is never missing or busy.
    if (window.failure) throw new DOMException('', window.failure);
    const stream = await real(wanted);
    window.tracks.push(...stream.getTracks());
    return stream;
  };
}

test('a student is refused the camera, allows it, is seen by the teacher and an agent, and it stops in every way', async () => {
  const group = await room.school.addClass();
  const { teacher, classId } = group;
  const ada = await group.addStudent('Ada');
  const agent = await group.addAgent(['camera']);
  const { benchId } = await ada.call('createBench', { classId, title: 'Desk', bench: { parts: [] } });
  const look = () => agent.callTool({ name: 'look_at_bench', arguments: { bench_id: benchId } });

  let framesSent = 0;
  const page = await room.chrome.open(ada, `/bench/${benchId}`, {
    // Loopback is a secure context.
    origin: ada.url,
    async before(page) {
      page.on('websocket', (socket) =>
        socket.on('framesent', ({ payload }) => payload.includes('"jpeg"') && framesSent++),
      );
      await page.addInitScript(watchTracks);
    },
  });
  const { press, sees, button, reads, openPanel } = workbenchOf(page);
  const indicator = page.getByRole('status').filter({ hasText: 'Your camera is shared' });
  const running = () => page.evaluate(() => window.tracks.filter((t) => t.readyState === 'live').map((t) => t.kind));
  async function shareCamera() {
    await openPanel('Camera');
    await press('Turn on the camera');
    await press('Share this view');
    await expect.poll(async () => (await look()).isError).toBe(false);
  }
  async function expectOff(refused) {
    await expect.poll(running).toEqual([]);
    await indicator.waitFor({ state: 'detached' });
    await expect.poll(async () => (await look()).structuredContent.refused).toBe(refused);
  }
  await button('Connections').waitFor();
  expect(await button('Camera').count()).toBe(0);

  const wall = workbenchOf(await room.chrome.open(teacher, `/teach/${classId}`));
  await wall.page.getByRole('button', { name: /^Controls/ }).click();
  await wall.page.getByRole('checkbox', { name: 'Allow cameras and photos' }).check();
  await wall.press('Done');

  await openPanel('Camera');
  const problems = { NotFoundError: 'No camera was found', NotReadableError: 'The camera would not start' };
  for (const [name, message] of [...Object.entries(problems), ['', 'The browser is not allowed to use the camera']]) {
    await page.evaluate((failure) => (window.failure = failure), name);
    await press('Turn on the camera');
    await sees(message);
  }
  await page.context().grantPermissions(['camera']);
  await press('Turn on the camera');
  await press('Use another camera');
  await button('Share this view').waitFor();
  expect(await page.evaluate(() => new Set(window.tracks.map(({ label }) => label)).size)).toBe(2);
  expect(await running()).toEqual(['video']);
  expect((await look()).structuredContent.refused).toBe('nothing_shown');
  expect(await violations(page)).toEqual([]);
  await press('Camera');
  await expectOff('nothing_shown');

  await openPanel('Camera');
  await press('Turn on the camera');
  await press('Share this view');
  await press('Camera');
  await reads(indicator, /Nobody is looking now/);
  await wall.card('Ada').getByRole('img', { name: 'Sharing a camera' }).waitFor();
  await wall.card('Ada').getByRole('link').click();
  await wall.button('Look').waitFor();
  expect(framesSent).toBe(0);

  await wall.press('Look');
  const picture = wall.page.getByRole('img', { name: 'Ada’s camera' });
  const first = await picture.getAttribute('src');
  await expect.poll(() => picture.getAttribute('src')).not.toBe(first);
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(LIMITS.camera.live.side);
  expect((await look()).content[1].mimeType).toBe('image/jpeg');
  await reads(indicator, /Teacher and Robo \(AI\) are looking now/);
  expect([...(await violations(page)), ...(await violations(wall.page))]).toEqual([]);

  await press('Stop the camera');
  await expectOff('nothing_shown');
  await wall.sees('Nothing is being shown');
  await wall.page.close();

  await shareCamera();
  await teacher.call('updateClass', { classId, camera: false });
  await expectOff('camera_off');
  await teacher.call('updateClass', { classId, camera: true });

  await shareCamera();
  await page.context().clearPermissions();
  await sees('The camera stopped. It may have been unplugged, or blocked in the browser.');
  await expectOff('nothing_shown');

  await page.context().grantPermissions(['camera']);
  await shareCamera();
  await teacher.call('endLesson', { classId });
  await expectOff('nothing_shown');
});

test('on plain HTTP a photo is sent the right way up, without its metadata, and taken back', async () => {
  const { page, press, sees, openPanel, button, group, ids } = await seatStudent(room, { camera: true });
  await openPanel('Camera');
  await sees('A live camera does not work at this address');
  expect(await button('Turn on the camera').count()).toBe(0);
  async function choose(buffer) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Send a photo')]);
    await chooser.setFiles({ name: 'desk.jpg', mimeType: 'image/jpeg', buffer });
  }
  await choose(Buffer.from('no picture'));
  await page.getByText(/cannot open that file as a picture/).waitFor();

  // Orientation 6: taken with the tablet upright.
  const upright = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex');
  const extras = [segment(0xe1, 'Exif\0\0', upright, 'Ada’s house')];
  await choose(Buffer.from(greyJpeg({ width: 4000, height: 3000, extras }), 'base64'));
  const [request] = await Promise.all([page.waitForRequest(/\/photo$/), press('Send this photo')]);
  expect(Buffer.from(request.postDataJSON().jpeg, 'base64').includes('house')).toBe(false);
  await sees('Your photo is shown for 5 more minutes');

  const views = async () => (await group.teacher.call('getBench', ids)).camera.views;
  const [{ id: viewId }] = await views();
  expect(await group.teacher.call('lookAtDesk', { ...ids, viewId })).toMatchObject({ width: 1200, height: 1600 });
  await page.getByText('Seen by Teacher.').waitFor();
  expect(await violations(page)).toEqual([]);
  await press('Take it back');
  await expect.poll(views).toEqual([]);
  await page.getByRole('img', { name: 'Your photo' }).waitFor({ state: 'detached' });
});
