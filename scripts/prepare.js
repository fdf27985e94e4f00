// npm runs this before it packs, also for an install from a git URL.
import { writeLicences } from './licences.js';
import { build } from './steps.js';

// So does pnpm after each install, which is itself a step of the build.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  build();
  writeLicences('apps/cli/dist/LICENCES.txt');
}
