import { fileURLToPath } from 'node:url';

// This file and the built server lie equally deep, so the paths hold for both.
const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export const PATHS = {
  migrations: at('../../../prisma/migrations'),
  pages: at('../../web/dist'),
  // As they are shipped, which also loads twice as fast as the API's own build.
  launcherWorker: at('../../cli/dist/launcher-worker.js'),
  judgeWorker: at('../../cli/dist/judge-worker.js'),
};
