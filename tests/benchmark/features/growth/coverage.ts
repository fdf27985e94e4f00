import assert from 'node:assert/strict';
import { EVENTS, REST } from '@benchroom/protocol';
import { addAgent } from './tools';

const NOT_TIMED = {
  'once for a server': 'setUp signInToDemo retryCompiler',
  'would open a port to the network': 'startClass stopClass',
  'would download': 'addLibraries',
  'has no reply': 'camera:off',
  'waits for a board, whose transfers `upload` and `micropython` count': `list_boards get_board_info upload_code
    deploy_code stop_program serial_monitor run_snippet read_repl_history list_device_files read_device_file write_device_file
    edit_device_file delete_device_file make_device_dir open_device_file_in_editor save_editor_to_device`,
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
