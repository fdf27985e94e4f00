// A student and a watcher on each bench, and an edit a second from each student, on Benchroom and on Hocuspocus.
import { openPeer } from './hocuspocus';
import { run, scaled } from './run';
import { openSchool } from './school';

const BENCHES = scaled(1000);
const cpuOf = (result) => result.microsPerEdit('node', 'postgres');

async function ours({ url, postgres }) {
  const school = await openSchool(BENCHES, url);
  try {
    await school.fill();
    await school.shareBenches();
    const afresh = (whole) => school.restart().then(() => run(school, { whole, everyMs: 1000, postgres }));
    return { off: await afresh(false), on: await afresh(true) };
  } finally {
    await school.close();
  }
}

async function theirs({ url, postgres }, way) {
  const peer = await openPeer(BENCHES, url, way);
  return run(peer, { everyMs: 1000, postgres }).finally(peer.close);
}

const rowsOf = (title, result, target) =>
  [
    { name: 'CPU for an edit', value: cpuOf(result), unit: 'µs' },
    { name: 'of that, PostgreSQL', value: result.microsPerEdit('postgres'), unit: 'µs' },
    { name: 'objects for a bench', value: result.kB.held, unit: 'kB' },
    { name: 'resident for a bench', value: result.kB.resident, unit: 'kB' },
    { name: 'edit to watcher, p99', value: result.copyP99, unit: 'ms', ...target },
    { name: 'edits a second', value: result.rate, unit: '1/s' },
  ].map((row) => ({ ...row, name: `${title}: ${row.name}` }));

export async function besidePeer(database) {
  const { off, on } = await ours(database);
  const peers = [await theirs(database, 'documents'), await theirs(database, 'updates')];
  // The peer is taken at its best in each measure.
  const share = (name, of, target) => {
    const best = Math.min(...peers.map(of));
    return [
      { name: `${name}, share of the peer’s`, value: of(off) / best, unit: '×', target },
      { name: `${name}, the same with verification`, value: of(on) / best, unit: '×' },
    ];
  };
  const shares = [
    ...share('CPU', cpuOf, 0.5),
    ...share('objects', ({ kB }) => kB.held, 0.6),
    ...share('resident memory', ({ kB }) => kB.resident, 0.6),
  ];
  return {
    ratio: 1 / shares[0].value,
    measures: [
      ...shares,
      ...rowsOf('verification off', off, { target: 50 }),
      ...rowsOf('verification on', on, { target: 50 }),
      ...rowsOf('Hocuspocus, documents', peers[0]),
      ...rowsOf('Hocuspocus, updates', peers[1]),
    ],
  };
}
