import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where classes, libraries and the compiler are kept: outside the checkout, so that an update never touches them. */
export function dataFolder(env = process.env): string {
  return resolve(env.BENCHROOM_DATA || envPaths('benchroom', { suffix: '' }).data);
}
