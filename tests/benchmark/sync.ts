// What an edit and an open bench cost, beside Hocuspocus. `sync/capacity` holds a whole school instead.
import { startCluster } from '../faults/cluster';
import { besidePeer } from './sync/beside-peer';
import { capacity } from './sync/capacity';
import { postmasterOf, PROBE } from './sync/usage';

const LONGEST_MS = 20 * 60_000;

export default async function sync(part) {
  if (part && part !== 'capacity') throw new Error(`There is no "sync/${part}". There is "sync/capacity".`);
  const { url, close } = await startCluster();
  const { NODE_OPTIONS = '' } = process.env;
  process.env.NODE_OPTIONS = `${NODE_OPTIONS} ${PROBE}`;
  // A socket that the server closes, or this timer, ends the process without a return from here.
  const deadline = setTimeout(() => {
    throw new Error('The benchmark takes too long');
  }, LONGEST_MS);
  process.once('exit', close);
  try {
    return await (part ? capacity : besidePeer)({ url, postgres: await postmasterOf(url) });
  } finally {
    clearTimeout(deadline);
    process.env.NODE_OPTIONS = NODE_OPTIONS;
    process.off('exit', close);
    await close();
  }
}
