import { existsSync } from 'node:fs';
import type { Settings } from '../settings';
import { checkWritable, freeBytes } from '../storage/disk';
import { found } from './finding';

const OLDEST_NODE = '20.19';
const GB = { toWork: 0.1, toGrow: 1 };

export function checkNode() {
  const version = process.versions.node;
  const isOld = version.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0;
  return isOld ? found('failed', 'node.old', { version, oldest: OLDEST_NODE }) : found('ok', 'node.ok', { version });
}

export function checkDataFolder({ dataFolder: folder }: Settings) {
  checkWritable(folder);
  const free = freeBytes(folder) / 1e9;
  if (free < GB.toGrow) return found(free < GB.toWork ? 'failed' : 'warning', 'data.full', { folder, free });
  return found('ok', existsSync(folder) ? 'data.ok' : 'data.new', { folder, free });
}
