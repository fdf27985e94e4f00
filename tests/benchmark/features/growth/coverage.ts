import assert from 'node:assert/strict';
import { EVENTS, REST } from '@benchroom/protocol';
import { addAgent } from './tools';

const NOT_TIMED = {
  'once for a server': 'setUp signInToDemo retryCompiler',
  'would open a port to the network': 'startClass stopClass',
  'would download': 'addLibraries',
  'has no reply': 'camera:off',
};

/** So that a new route, event or tool cannot go untimed unnoticed. */
export async function checkCoverage(world) {
  const agent = await addAgent(world);
  const { tools } = await agent.listTools();
  await agent.close();
  const timed = [...world.times.keys()].map((name) => name.split(/,? /)[1]);
  const known = new Set([...timed, ...Object.values(NOT_TIMED).flatMap((names) => names.split(/\s+/))]);
  const all = [...Object.keys(REST), ...Object.keys(EVENTS), ...tools.map(({ name }) => name)];
  assert.deepEqual(
    all.filter((name) => !known.has(name)),
    [],
  );
}
