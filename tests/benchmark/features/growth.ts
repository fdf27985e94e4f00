// Every route, event, tool, page and command, on a usual school and on one ten times its size.
import { launch } from '../../browser/support/browser';
import { percentile } from '../support/served-class';
import { boards } from './growth/boards';
import { command } from './growth/command';
import { checkCoverage } from './growth/coverage';
import { pages } from './growth/pages';
import { rest } from './growth/rest';
import { sockets } from './growth/sockets';
import { tools } from './growth/tools';
import { openWorld } from './growth/world';

/** The schools take turns, after a round that warms both up. */
const ROUNDS = 3;

export default async function growth() {
  const worlds = [await openWorld(1), await openWorld(10)];
  const chrome = await launch();
  try {
    for (const use of [rest, sockets, tools, pages, boards, command])
      for (let round = 0; round <= ROUNDS; round++) for (const world of worlds) await use(world, chrome);
    await checkCoverage(worlds[0]);
  } finally {
    await chrome.close();
    for (const world of worlds) await world.close();
  }
  return [...worlds[0].times.keys()].map((name) => {
    const [value, tenfold] = worlds.map(({ times }) => percentile(times.get(name).slice(-ROUNDS), 0.5));
    return { name, value, unit: 'ms', tenfold: Math.round(tenfold), growth: Number((tenfold / value).toFixed(1)) };
  });
}
