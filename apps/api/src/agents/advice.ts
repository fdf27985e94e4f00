import { SCOPES } from '@benchroom/protocol';
import type { CallerOf } from '../access/caller';
import { Refused } from '../access/refused';
import { mayUse, type Tool } from './tools/tool';
import { refuseCall } from './tools/words';

/** The tools to go on with after a refusal that lists no better values. */
const WAYS_ON: Partial<Record<string, string[]>> = {
  already_claimed: ['list_stuck_builds'],
  bench_needed: ['get_class_overview'],
  camera_off: ['render_bench'],
  compiler_unavailable: ['inspect_build', 'read_code'],
  consent_needed: ['request_access'],
  no_board: ['send_hint'],
  no_code: ['inspect_build', 'measure'],
  no_tab: ['send_hint', 'run_code'],
  not_in_queue: ['list_stuck_builds', 'send_hint'],
  not_python: ['serial_monitor'],
  not_sketch_board: ['read_repl_history', 'run_snippet'],
  nothing_shown: ['send_hint', 'render_bench'],
  tangled: ['inspect_build'],
  too_many_proposals: ['get_approval'],
};

/** A page is told only no. An agent always gets `valid`: the values or tools that would work, or none. */
export function advised(refused: Refused, agent: CallerOf<'agent'>, tool: Tool | undefined, usable: string[]): Refused {
  const { code, valid } = refused.reason;
  if (valid) return refused;
  const ifUsable = (names: string[] = []) => names.filter((name) => usable.includes(name));
  if (code === 'forbidden' && tool && !mayUse(agent.scopes, tool)) {
    const needed = SCOPES.find((scope) => mayUse([scope], tool)) ?? '';
    return refuseCall('forbidden', { needed, scopes: agent.scopes.join(', ') }, usable);
  }
  if (code !== 'not_found') return new Refused({ ...refused.reason, valid: ifUsable(WAYS_ON[code]) });
  if (!tool) return refuseCall('not_found', { what: 'tool' }, usable);
  if (!('bench_id' in tool.schema.shape)) return refuseCall('not_found', { what: 'class' }, agent.classIds);
  const benches = agent.benchId === undefined ? ifUsable(['get_class_overview']) : [agent.benchId];
  return refuseCall('not_found', { what: 'bench' }, benches);
}
