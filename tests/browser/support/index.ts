import { openSchool } from '@benchroom/api/testing';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launch } from './browser';

export * from '@benchroom/api/testing';
export * from './browser';

/** A server and a browser for one test file, with Chromium's `flags`. A test fails if a page threw. */
export function useClassroom(options = {}, flags = []) {
  const room = { school: undefined, chrome: undefined };
  beforeAll(async () => {
    // Without a GPU, transitions are costly to draw. `one-lesson` keeps them.
    const chrome = launch(flags, { reducedMotion: 'reduce' });
    [room.school, room.chrome] = await Promise.all([openSchool(options), chrome]);
  });
  afterEach(async () => {
    await Promise.all(room.chrome.browser.contexts().map((context) => context.close()));
    expect(room.chrome.errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await room.chrome?.close();
    await room.school?.close();
  });
  return room;
}
export * from './accessibility';
