import { execFile } from 'node:child_process';
import { chownSync, mkdirSync, mkdtempSync, chmodSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const NOBODY = { uid: 65534, gid: 65534 };

const npm = async (...args) => (await promisify(execFile)('npm', ['--silent', ...args])).stdout.trim();

/**
 * Benchroom as a school installs it: from the tarball, or with BENCHROOM_INSTALL=git from the last commit. It lies
 * outside the checkout, starts with nothing in its data folder, and never runs as root.
 */
export async function install() {
  const folder = mkdtempSync(join(tmpdir(), 'benchroom-installed-'));
  const source =
    process.env.BENCHROOM_INSTALL === 'git' ? `git+${pathToFileURL('.').href}` : resolve(await npm('run', 'package'));
  await npm('install', '--prefix', folder, '--prefer-offline', '--no-audit', source);

  const home = join(folder, 'home');
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  mkdirSync(home);
  chmodSync(folder, 0o755);
  if (user) chownSync(home, user.uid, user.gid);
  return {
    dataFolder: join(home, 'data'),
    main: join(folder, 'node_modules', '.bin', 'benchroom'),
    as: { ...user, cwd: home },
    env: { HOME: home, BENCHROOM_TOOLCHAIN_CACHE: undefined },
    remove: () => rmSync(folder, { recursive: true }),
  };
}
