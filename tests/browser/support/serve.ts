import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { TEST_CACHE_FOLDER } from '@benchroom/toolchain/testing';

/** The built `benchroom serve` as a process of its own. Resolves once it has printed its address. */
export async function serve(
  dataFolder,
  port = 0,
  { databaseUrl = undefined, faults = 'inherit', installed = undefined, env: more = {} } = {},
) {
  const env = {
    ...process.env,
    LC_ALL: 'C',
    DATABASE_URL: databaseUrl || undefined,
    PORT: String(port),
    BENCHROOM_DATA: dataFolder,
    BENCHROOM_TOOLCHAIN_CACHE: TEST_CACHE_FOLDER,
    BENCHROOM_LOG_LEVEL: 'error',
    ...installed?.env,
    ...more,
  };
  const child = spawn(process.execPath, [installed?.main ?? 'apps/cli/dist/main.js', 'serve'], {
    ...installed?.as,
    env,
    stdio: ['ignore', 'pipe', faults],
  });
  const exited = once(child, 'exit');
  let printed = '';
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      printed += text;
      const address = /running at (\S+)\n/.exec(printed)?.[1];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(`The server ended: ${printed}`)));
  });
  return {
    url,
    port: Number(new URL(url).port),
    pid: child.pid,
    printed: () => printed,
    stop: (signal = 'SIGTERM') => {
      child.kill(signal);
      return exited;
    },
  };
}
