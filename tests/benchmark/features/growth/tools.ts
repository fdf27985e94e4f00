import { connectAgent, greyJpeg } from '@benchroom/api/testing';
import { SCOPES } from '@benchroom/protocol';
import { LESSON } from './world';

const BUILDING = ['compile_code', 'run_code', 'run_functional_test', 'measure'];

export async function addAgent({ teacher, classId, url }) {
  const { token } = await teacher.call('createGrant', { classId, name: 'Agent', scopes: SCOPES });
  return connectAgent(`${url}/mcp`, token);
}

export async function tools(world) {
  const { teacher, student, classId, time, rewire, retype, newResistor, fresh } = world;
  const { benchId } = student;
  const agent = await addAgent(world);
  const { tools: offered } = await time('MCP: tools/list', () => agent.listTools());
  const use = (name, input = {}) => {
    const { properties } = offered.find((tool) => tool.name === name).inputSchema;
    const known = Object.entries({ bench_id: benchId, class_id: classId, project_id: LESSON });
    const args = { ...Object.fromEntries(known.filter(([key]) => key in properties)), ...input };
    return time(`MCP: ${name}`, () => agent.use(name, args));
  };
  const mine = (name, input = {}) => time(`REST: ${name}`, () => student.try(name, { benchId, ...input }));
  await (await student.connect(classId)).emitWithAck('bench:open', { benchId });

  for (const name of ['list_classes', 'get_class_overview', 'list_stuck_builds', 'find_projects']) await use(name);
  for (const name of ['get_project_requirements', 'get_lesson_format']) await use(name);
  await teacher.call('updateClass', { classId, agentConsent: true });
  await use('request_access');
  const [{ agent: person }] = (await student.call('getBench', { benchId })).agents.asking;
  await mine('answerAgent', { id: person.id, allow: true });
  await teacher.call('updateClass', { classId, agentConsent: false });
  for (const name of ['allowMoves', 'disallowMoves']) await mine(name, { agentId: person.id });
  for (const name of ['get_bench_history', 'explain_project', 'read_code', 'read_board_notes']) await use(name);
  for (const name of ['get_build_context', 'inspect_build', 'verify_current_step', 'render_bench'])
    await rewire().then(() => use(name));
  for (const name of BUILDING) await retype().then(() => use(name));

  await student.call('askForHelp', { benchId });
  await use('claim_help_request');
  await use('send_hint', { text: 'Look at the long leg' });
  await use('point_at', { parts: ['r1'] });
  await use('navigate_build_step', { step: 1 });
  await student.edit(benchId, { do: 'set_attrs', part: 'r1', attrs: { value: '10' } });
  await use('show_correction');
  await rewire();
  for (const name of ['close_help_request', 'open_project', 'start_project']) await use(name);
  await student.call('sendPhoto', { benchId, jpeg: greyJpeg() });
  await use('look_at_bench');

  const proposals = {
    attach_lead: { part: 'back0', pin: '1', to: null },
    place_part: { type: 'wokwi-led' },
    remove_part: { part: 'lamp0' },
    propose_moves: { moves: [newResistor()] },
    write_code: { code: `${world.code}\n// ${fresh()}\n` },
    edit_code: { old_text: 'int scale1(', new_text: 'long scale1(' },
    write_board_notes: { notes: `Pin 9 is lamp ${fresh()}` },
    edit_board_notes: { old_text: 'Pin 9', new_text: 'Pin nine' },
  };
  for (const [name, input] of Object.entries(proposals)) {
    const { approval_id: seq } = await use(name, { ...input, wait_seconds: 0 });
    if (name.endsWith('code')) await mine('getProposalDiff', { seq });
    await mine('decideProposal', { seq, approve: name === 'write_board_notes' });
    await use('get_approval', { approval_id: seq, bench_id: benchId });
  }

  const [{ id: lessonId }] = (await teacher.call('listDrafts', { classId })).drafts;
  const lesson = await teacher.call('exportDraft', { classId, lessonId });
  for (const name of ['check_lesson', 'draft_lesson']) await use(name, { lesson });
  student.close();
  await agent.close();
}
