// A school at work: whole pages, verdicts and a dashboard for each class, and an edit from everyone every two seconds.
import assert from 'node:assert/strict';
import { run, scaled } from './run';
import { openSchool } from './school';

async function measure(title, size, { url, postgres } = {}) {
  const school = await openSchool(size, url);
  try {
    await school.fill();
    await school.restart();
    const dashboards = await school.openDashboards();
    const result = await run(school, { whole: true, everyMs: 2000, postgres });
    assert(dashboards.every((dashboard) => dashboard.latest('class:update')));
    const share = (name, of) => ({ name, value: result.percentOfCore(of), unit: '% of a core' });
    return [
      { name: 'edit to ack, p99', value: result.ackP99, unit: 'ms', target: 100 },
      { name: 'edits a second', value: result.rate, unit: '1/s' },
      share('main thread', 'mainThread'),
      share('all threads and the compiler', 'node'),
      ...(postgres ? [share('PostgreSQL', 'postgres')] : []),
      { name: 'resident memory', value: result.residentMB, unit: 'MB' },
      { name: 'of that, for each student', value: result.kB.resident, unit: 'kB' },
    ].map((row) => ({ ...row, name: `${size} ${title}: ${row.name}` }));
  } finally {
    await school.close();
  }
}

export async function capacity(database) {
  const served = await measure('on PostgreSQL', scaled(1000), database);
  return { measures: [...served, ...(await measure('embedded', scaled(200)))] };
}
