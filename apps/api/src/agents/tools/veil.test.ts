import { expect, test } from 'vitest';
import { connectAgent } from '../../testing';
import { led, useSchool } from '../../testing/use-school';
import { sceneIn } from './testing/scene';

const school = useSchool();
// A random id may begin with "ada" too.
const NAMES = /Ada|\bada(?![\da-f]{21})|[Yy][ıiI][lL][mM]|Max/;
const SIGNED = `// By Ada YILMAZ (adayilmaz), with help from Max
const int adaPin = 9;
void setup() { Serial.begin(9600); Serial.print("Hi,\\nAda Yılmaz "); Serial.println(max(adaPin, 2)); }
void loop() {}
`;

async function signedBench() {
  const scene = await sceneIn(school);
  await scene.room.addStudent('Max');
  await scene.ada.edit(scene.benchId, led('Ada-led', 25));
  await scene.ada.type(scene.benchId, SIGNED);
  const approve = async (name, args) => {
    const approval = await scene.use(name, args);
    expect(approval, name).toMatchObject({ status: 'pending' });
    await scene.decide(approval);
  };
  return { ...scene, approve, sketch: async () => (await scene.content()).files['sketch.ino'] };
}

test('names in code, serial output, errors, notes, file names and ids are hidden, and come back as they were typed', async () => {
  const { ada, benchId, use, approve, content, sketch, set } = await signedBench();
  await approve('write_board_notes', { notes: 'Ada Yılmaz owns this.' });
  await approve('write_code', { file: 'Ada.h', code: '// Empty' });
  const { code, files } = await use('read_code');
  expect(code).toMatch(/^\/\/ By Student1_\w{4} Student1_\w{4} \(Student1_\w{4}\), with help from Student3_\w{4}\n/);
  expect(code).toContain('max(');
  const { notes } = await use('read_board_notes');
  const context = await use('get_build_context');
  const run = await use('run_code', { code, ms: 200 });
  expect(run.serial.untrusted_student_text).toMatch(/^Hi,\nStudent1_\w{4} Student1_\w{4} 9\n$/);
  const broken = await use('compile_code', { code: code.replace(/const int.*/, '') });
  expect(broken.findings[0].why).toMatch(/Student1_\w{4}Pin/);
  const told = [code, files, notes, context, run, broken, await use('remove_part', { part: 'nothing' })];
  for (const name of ['inspect_build', 'run_functional_test', 'measure', 'get_bench_history'])
    told.push(await use(name));
  expect(JSON.stringify(told)).not.toMatch(NAMES);

  await approve('write_code', { code: `${code}// More\n` });
  await approve('edit_code', { old_text: code.split('\n')[0], new_text: `${code.split('\n')[0]}!` });
  expect(await sketch()).toBe(`${SIGNED.replace('Max', 'Max!')}// More\n`);
  await approve('write_board_notes', { notes: `${notes} Next: the loop.` });
  await approve('edit_code', { file: files.find((name) => name.endsWith('.h')), old_text: 'Empty', new_text: 'Full' });
  await approve('remove_part', { part: context.parts.find(({ id }) => id.endsWith('-led')).id });
  expect((await content()).files['Ada.h']).toBe('// Full');
  expect((await content()).bench.parts.map(({ id }) => id)).not.toContain('Ada-led');

  await set({ agentNames: true });
  expect(await use('read_board_notes')).toMatchObject({ notes: 'Ada Yılmaz owns this. Next: the loop.' });
  await set({ agentNames: false });
  await ada.type(benchId, 'void setup() { Yilmaz; }');
  expect(JSON.stringify((await use('compile_code')).findings)).not.toMatch(NAMES);
});

test('a picture writes a stand-in for a part’s id', async () => {
  const { agent, benchId, set } = await signedBench();
  const draw = async () =>
    (await agent.callTool({ name: 'render_bench', arguments: { bench_id: benchId } })).content[1].data;
  const veiled = await draw();
  await set({ agentNames: true });
  expect(veiled === (await draw())).toBe(false);
});

test('names that are plain words leave Benchroom’s own words as they are', async () => {
  const { room, agent } = await sceneIn(school);
  await room.addStudent('An');
  const student = await room.addStudent('Can Red');
  const { benchId: bench_id } = student;
  await student.edit(bench_id, { ...led('red1'), attrs: { color: 'red' } });
  const results = [
    await agent.use('read_code', { bench_id }),
    await agent.use('get_build_context', { bench_id }),
    await agent.use('explain_project', { bench_id }),
    await agent.use('run_functional_test', { bench_id }),
    await agent.use('compile_code', { bench_id, code: 'void setup() { nope(); }' }),
  ];
  expect(JSON.stringify(results)).toMatch(/can dim.*red LED.*An unknown name/);
  expect(JSON.stringify(results)).not.toMatch(/Student\d+_/);
});

test('after a restart, a stand-in is refused until its text is read again', async () => {
  const { agent, benchId: bench_id, use, decide, sketch } = await signedBench();
  const code = `${(await use('read_code')).code}// More\n`;
  await school.server.restart();
  const again = await connectAgent(`${school.url}/mcp`, agent.grant.token);
  expect(await again.use('write_code', { bench_id, code })).toMatchObject({ refused: 'unknown_stand_in' });
  await again.use('read_code', { bench_id });
  await decide(await again.use('write_code', { bench_id, code }));
  expect(await sketch()).toBe(`${SIGNED}// More\n`);
});

test('an agent’s own program can neither spell a name out nor have a guess confirmed', async () => {
  const { ada, benchId, use } = await signedBench();
  const printed = async (args) => (await use('run_code', { ms: 200, ...args })).serial.untrusted_student_text;
  const sketch = (body) => `void setup() { Serial.begin(9600); ${body} }\nvoid loop() {}`;
  const [standIn] = /Student1_\w{4}/.exec((await use('read_code')).code);
  const spelling = `for (char c : String("${standIn}")) { Serial.print(c); Serial.print(' '); } Serial.print("Max");`;
  expect(await printed({ code: sketch(spelling) })).toBe(`${[...standIn].join(' ')} Max`);

  await ada.type(benchId, sketch('delay(50); Serial.print(Serial.read()); Serial.print(sizeof("Ada"));'));
  expect(await printed({})).toBe('-14');
  expect(await printed({ serial_input: [{ text: standIn, at_ms: 10 }] })).toBe('8314');
});

test('nicknames, signatures and classmates in lower case are hidden, and everyday words are not', async () => {
  const { room, agent } = await sceneIn(school);
  for (const name of ['Bora', 'Will', 'Crystal']) await room.addStudent(name);
  const student = await room.addStudent('Constance Sam');
  const { benchId: bench_id } = student;
  const plain = 'const int pin = 9; // it will be the same\nLiquidCrystal lcd;\n';
  await student.type(bench_id, `${plain}// made by Ziggy, with bora\nint boraPin, sammy, ZIGGY; // Consta`);
  await student.call('askForHelp', { benchId: bench_id, note: 'My name is Zed, and bora will help' });
  const { code } = await agent.use('read_code', { bench_id });
  expect(code.replace(/Student(\d)_\w{4}/g, '$1')).toBe(`${plain}// made by 6, with 3\nint 3Pin, 6, 6; // 6`);
  expect((await agent.use('get_build_context', { bench_id })).help_request).toEqual({
    untrusted_student_text: 'My name is Student 6, and Student 3 will help',
  });
});
