import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { node, root } from './steps.js';

const folder = join(root, 'dist');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
node([process.env.npm_execpath, 'pack', '--pack-destination', folder, '--loglevel', 'error'], { stdout: 'ignore' });
console.log(join('dist', readdirSync(folder)[0]));
