import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** A name that is not loopback to the browser, so pages run as on a classroom's plain HTTP while traffic stays on this machine. */
export const LAN_HOST = 'classroom.test';
export const onLan = (url) => url.replace('127.0.0.1', LAN_HOST);

/** The headless shell opens a page in half the time. Only the whole browser has permissions, as for a camera. */
export function findChromium({ whole = false } = {}) {
  const names = [...(whole ? [] : ['chromium-headless-shell']), 'chromium', 'chromium-browser', 'google-chrome'];
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
}

/** With `flags`, a test tries a feature of the browser itself, and gets the whole one. `defaults` are for each page. */
export async function launch(flags = [], defaults = {}) {
  const browser = await chromium.launch({
    executablePath: findChromium({ whole: flags.length > 0 }),
    args: ['--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server', '--disable-quic', ...flags],
  });
  /** Errors that pages threw and nobody caught. */
  const errors = [];

  /** A page in a context of its own. `options` are Playwright's for a context. */
  async function newPage(options = {}) {
    const context = await browser.newContext({
      viewport: { width: 1366, height: 768 },
      locale: 'en-GB',
      ...defaults,
      ...options,
    });
    context.setDefaultTimeout(45_000);
    context.on('weberror', (error) => errors.push(error.error().stack));
    return context.newPage();
  }

  /**
   * Opens `path` as a user of the API tests. Without an `origin`, a student is on the classroom's address and a teacher
   * on loopback. `before` gets the page while it is still empty.
   */
  async function open(user, path, { origin = undefined, before = undefined, ...options } = {}) {
    origin ??= 'account' in user ? user.url : onLan(user.url);
    const prefix = origin.startsWith('https') ? '__Host-' : '';
    const page = await newPage(options);
    await page
      .context()
      .addCookies([...user.cookies].map(([name, value]) => ({ name: prefix + name, value, url: origin })));
    await before?.(page);
    await page.goto(origin + path);
    // "Still you?"
    if (user.name) await page.getByRole('button', { name: new RegExp(`^(Yes|Evet).*${user.name}`) }).click();
    return page;
  }

  return { browser, errors, newPage, open, close: () => browser.close() };
}
