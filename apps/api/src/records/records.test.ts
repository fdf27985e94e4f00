import { gunzipSync, gzipSync } from 'node:zlib';
import { LIMITS, SYNC_CLOSE } from '@benchroom/protocol';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { Database } from '../storage/database';
import { Prisma } from '../storage/generated/client';
import { lessonData, share } from '../testing';
import { led, partIds, useSchool } from '../testing/use-school';
import { ROWS } from './class-file';
import { CodeBlot } from './code-blot';
import { NameBlot } from './name-blot';
import { Sweeper } from './sweeper';

const school = useSchool();
const database = () => school.server.get(Database);
const tableOf = (model) => model[0].toLowerCase() + model.slice(1);

/** The tables in which this text stands, in any column. */
async function tablesWith(text) {
  const found = [];
  for (const model of Object.values(Prisma.ModelName)) {
    const rows = await database().$queryRawUnsafe(
      `SELECT 1 AS found FROM "${model}" t WHERE strpos(t::text, $1) > 0 LIMIT 1`,
      text,
    );
    if (rows.length > 0) found.push(model);
  }
  return found;
}

/** A class in which most things have happened. Each child's own words are marked with their name. */
async function busyClass(tag) {
  const room = await school.addClass({ name: `7-B ${tag}`, hintLevel: 3 });
  const { teacher, classId } = room;
  const [ada, bora, cem] = [
    await room.addStudent(`Ada${tag}`),
    await room.addStudent(`Bora${tag}`),
    await room.addStudent(`Cem${tag}`, null),
  ];
  const lessonId = 'breathing-lamp';
  await teacher.call('setAssignment', { classId, lessonId, dueAt: null, outOf: 10 });
  for (const copyOf of [undefined, 'traffic-light'])
    await teacher.call('createDraft', { classId, title: 'Ours', copyOf });
  const { commands, sketch } = lessonData();
  await ada.edit(ada.benchId, ...commands);
  await ada.type(ada.benchId, `// by Ada${tag}\n${sketch}`);
  await ada.call('runTest', { benchId: ada.benchId });
  await ada.call('handIn', { benchId: ada.benchId });
  await vi.waitUntil(() => database().entry.count({ where: { benchId: ada.benchId, kind: 'hand_in_judged' } }), 20_000);
  await teacher.call('saveDraft', {
    classId,
    lessonId,
    id: ada.id,
    score: 9,
    comment: `Well done, Ada${tag}`,
    markedFor: null,
    version: 0,
    writer: 'page',
  });
  const agent = await room.addAgent();
  await agent.use('send_hint', { bench_id: ada.benchId, text: `Look again, Ada${tag}` });
  await share(cem, 'editor', ada);
  await ada.edit(cem.benchId, led());
  await ada.call('askForHelp', { benchId: cem.benchId, note: `Ada${tag} is lost` });
  for (let x = 0; x < 110; x++) await cem.edit(cem.benchId, { do: 'move_part', part: 'uno', x, y: 300 });
  await cem.type(cem.benchId, `// by Cem${tag}, after the snapshot\u2028`);
  return { ...room, ada, bora, cem };
}

test('every stored column travels in a class file, or is left behind on purpose', () => {
  const accountsAndSecrets = ['Setting', 'User', 'Session', 'Account', 'Verification', 'StudentSession', 'Invitation'];
  const access = ['Grant', 'GrantSecret', 'OAuthClient', 'Share', 'ShareUse'];
  const provider = ['Tutor', 'TutorSpending'];
  const servers = ['Server', 'Lease', 'Counter'];
  const left = Object.values(Prisma.ModelName)
    .filter((model) => ![...accountsAndSecrets, ...access, ...provider, ...servers].includes(model))
    .map((model) => {
      const travels = Object.keys(ROWS[tableOf(model)]?.shape ?? {});
      return [
        model,
        Object.keys(Prisma[`${model}ScalarFieldEnum`]).filter((column) => ![...travels, 'classId'].includes(column)),
      ];
    });
  expect(Object.fromEntries(left.filter(([, columns]) => columns.length > 0))).toEqual({
    Class: ['id', 'code', 'demo', 'paused', 'pace', 'importing', 'startedUntil', 'createdAt'],
    Person: ['personalCodeHash', 'personalCodeExpiresAt', 'userId', 'grantId'],
    Bench: ['splitFrom'],
    Entry: ['client', 'counter'],
    Mark: ['version', 'writer'],
    AgentCall: ['id'],
    TutorTurn: ['id'],
  });
});

describe('a class file', () => {
  let room, file, colleague;
  beforeAll(async () => {
    room = await busyClass('One');
    file = await room.teacher.try('exportClass', { classId: room.classId });
    colleague = await school.addTeacher();
  });

  /** What a teacher can read of a class, without its ids. */
  async function seenBy(teacher, classId) {
    const benches = await database().bench.findMany({ where: { classId }, orderBy: { createdAt: 'asc' } });
    const seen = [await teacher.call('getGradebook', { classId }), await teacher.call('listAgentCalls', { classId })];
    seen.push(await teacher.call('listDrafts', { classId }));
    for (const { id: benchId } of benches)
      for (const name of ['getContent', 'listActivity']) seen.push(await teacher.call(name, { benchId }));
    return JSON.stringify(seen, null, 1)
      .replace(/"[0-9a-f]{24}"/g, '"id"')
      .replace(/"(id|version)": \d+/g, '"$1": 0');
  }

  test('opens for another teacher with the same work, history and marks, and its students can go on', async () => {
    await expect.poll(() => database().entry.count({ where: { benchId: room.cem.benchId, kind: 'code' } })).toBe(1);
    const copy = await colleague.try(
      'importClass',
      {},
      await room.teacher.try('exportClass', { classId: room.classId }),
    );
    expect(copy).toMatchObject({ name: room.name, students: 3 });
    expect(copy.code).not.toBe(room.code);
    expect(await seenBy(colleague, copy.id)).toBe(await seenBy(room.teacher, room.classId));
    expect(await room.teacher.try('getGradebook', { classId: copy.id })).toMatchObject({ refused: 'not_found' });

    const { id } = await database().person.findFirstOrThrow({ where: { classId: copy.id, name: 'CemOne' } });
    const { cards } = await colleague.call('makeJoinCards', { classId: copy.id, ids: [id] });
    const cem = school.user();
    await cem.call('rejoin', { classCode: copy.code, name: 'CemOne', personalCode: cards[0].personalCode });
    const [{ id: benchId }] = (await cem.call('listBenches', { classId: copy.id })).benches;
    expect(await cem.operate(benchId, { op: 'undo' })).toHaveProperty('seq');
    const unoOf = async (user, benchId) =>
      (await user.call('getContent', { benchId })).bench.parts.find((part) => part.id === 'uno');
    expect([(await unoOf(cem, benchId)).x, (await unoOf(room.cem, room.cem.benchId)).x]).toEqual([108, 109]);
  });

  test('holds typing that no checkpoint has yet, and no secret', async () => {
    const copy = await colleague.try('importClass', {}, file);
    const bench = await database().bench.findFirstOrThrow({ where: { classId: copy.id, lessonId: null } });
    expect((await colleague.call('getContent', { benchId: bench.id })).files['sketch.ino']).toContain(
      'after the snapshot',
    );
    const { personalCodeHash } = await database().person.findUniqueOrThrow({ where: { id: room.ada.id } });
    for (const secret of [personalCodeHash, `"${room.code}"`, room.teacher.account.email])
      expect(gunzipSync(file).toString()).not.toContain(secret);
  });

  const edited = (edit) => gzipSync(edit(gunzipSync(file).toString()));
  test.each([
    ['nothing', () => Buffer.alloc(0), 'not_a_class_file'],
    ['a roster', () => Buffer.from('Name\nAda\n'.repeat(50_000)), 'not_a_class_file'],
    ['another gzip', () => gzipSync('{"name": "Ada"}\n'), 'not_a_class_file'],
    ['a newer format', () => edited((text) => text.replace('"format":1', '"format":2')), 'class_file_newer'],
    ['half a file', () => file.subarray(0, file.length >> 1), 'class_file_damaged'],
    ['a file without its checksum', () => file.subarray(0, -8), 'class_file_damaged'],
    [
      'a bench with no owner',
      () => edited((text) => text.replace(`"ownerId":"${room.ada.id}"`, '"ownerId":"x"')),
      'class_file_damaged',
    ],
    [
      'an endless line',
      () => edited((text) => text + ' '.repeat(LIMITS.classFile.line + 2 ** 20)),
      'class_file_damaged',
    ],
    [
      'a row for a bench of another class',
      () => edited((text) => text.replace(/^.*"table":"bench".*\n/m, '')),
      'class_file_damaged',
    ],
  ])('%s is refused, and leaves nothing behind', async (_, make, refused) => {
    const before = [await database().class.count(), await database().entry.count({ where: { kind: 'edit' } })];
    expect(await colleague.try('importClass', {}, make())).toMatchObject({ refused });
    expect([await database().class.count(), await database().entry.count({ where: { kind: 'edit' } })]).toEqual(before);
  });
});

describe('one student’s data', () => {
  let room;
  beforeAll(async () => {
    room = await busyClass('Two');
  });

  test('is exported in files that open anywhere, without a classmate’s name', async () => {
    const zip = unzipSync(await room.teacher.try('exportStudent', { classId: room.classId, id: room.ada.id }));
    const files = Object.fromEntries(Object.entries(zip).map(([name, bytes]) => [name, strFromU8(bytes)]));
    expect(JSON.parse(files['student.json'])).toMatchObject({
      name: 'AdaTwo',
      marks: [{ score: 9 }],
      agentCalls: [{ agent: 'Robo', tool: 'send_hint' }],
    });
    expect(files['benches/1 Breathing lamp/project/sketch.ino']).toContain('by AdaTwo');
    expect(files['benches/1 Breathing lamp/project/diagram.json']).toContain('wokwi-led');
    expect(files['benches/1 Breathing lamp/history.jsonl']).toContain('Look again');
    expect(files['on-other-benches.jsonl']).toContain('AdaTwo is lost');
    expect(Object.values(files).join()).not.toMatch(/BoraTwo|CemTwo/);
  });

  test('is erased from every table, while classmates keep what was shared', async () => {
    const { teacher, classId, ada, bora, cem } = room;
    await teacher.call('pairStudents', { classId, pairs: [[ada.id, bora.id]] });
    const { benchId: together } = await ada.call('openLesson', { classId, lessonId: 'traffic-light' });
    await ada.edit(together, led('led7'));
    await ada.call('askForHelp', { benchId: together, note: 'AdaTwo again' });
    const socket = await ada.connect(classId);
    expect((await tablesWith('AdaTwo')).length).toBeGreaterThan(3);

    await teacher.call('eraseStudent', { classId, id: ada.id });
    expect(await tablesWith('AdaTwo')).toEqual([]);
    expect(await tablesWith(ada.benchId)).toEqual([]);
    await expect.poll(() => socket.connected).toBe(false);
    expect(await teacher.try('getBench', { benchId: ada.benchId })).toMatchObject({ refused: 'not_found' });

    const { benchId: kept } = await bora.call('openLesson', { classId, lessonId: 'traffic-light' });
    expect(await partIds(bora, kept)).toContain('led7');
    expect(await partIds(cem)).toEqual(['led1']);
    expect((await bora.call('listActivity', { benchId: kept })).activity.at(-1).by.kind).toBe('erased');
    expect(JSON.stringify(await teacher.call('getBench', { benchId: cem.benchId }))).not.toContain('AdaTwo');
    expect(await room.addStudent('AdaTwo', null)).toHaveProperty('id');
  });

  test('goes with its class, which must be archived first', async () => {
    const { teacher, classId, cem } = room;
    expect(await teacher.try('eraseClass', { classId })).toMatchObject({ refused: 'archive_first' });
    await teacher.call('updateClass', { classId, archived: true });
    await teacher.call('eraseClass', { classId });
    for (const text of [classId, cem.id, cem.benchId, 'CemTwo']) expect(await tablesWith(text)).toEqual([]);
    expect(await teacher.try('getBench', { benchId: cem.benchId })).toMatchObject({ refused: 'not_found' });
  });
});

/** All that is stored of a bench, with its Yjs updates made readable. */
async function storedOf(classId, benchId) {
  const stored = [
    await database().bench.findMany({ where: { classId } }),
    await database().entry.findMany({ where: { benchId } }),
    await database().keyframe.findMany({ where: { benchId } }),
    await database().agentCall.findMany({ where: { classId }, select: { input: true } }),
  ];
  return JSON.stringify(stored).replace(/[\w+/]{40,}/g, (text) => Buffer.from(text, 'base64').toString());
}

test('an erased name is written over in a classmate’s code, notes, hints and history, which all still work', async () => {
  const { teacher, classId, ...room } = await school.addClass();
  const [gone, cem] = [await room.addStudent('Will Zümrüt'), await room.addStudent('Cem')];
  const { benchId } = cem;
  const agent = await room.addAgent();
  const sketch = (full, word) =>
    `// ${full} will help\nint ${word}Pin = 9; // Will it?\nvoid setup() { tone(${word}Pin, 1); }\nvoid loop() {}\n`;
  const named = sketch('Will Zümrüt', 'zumrut');
  const approve = async (name, args) => {
    const { approval_id: seq } = await agent.use(name, { bench_id: benchId, ...args });
    await cem.call('decideProposal', { benchId, seq, approve: true });
  };
  await cem.type(benchId, named);
  await approve('write_code', { code: `${named}// Thanks, Zümrüt\n` });
  await approve('write_board_notes', { notes: 'Ask ZÜMRÜT.' });
  await agent.use('send_hint', { bench_id: benchId, text: 'Zümrüt knows.' });
  await cem.call('askForHelp', { benchId, note: 'Zümrüt left' });

  await teacher.call('eraseStudent', { classId, id: gone.id });
  expect(await storedOf(classId, benchId)).not.toMatch(/z[uü]mr[uü]t/i);
  expect(await teacher.call('getBench', { benchId })).toMatchObject({ hints: [{ text: 'Zzzzzz knows.' }] });
  expect(await agent.use('read_board_notes', { bench_id: benchId })).toMatchObject({ notes: 'Ask ZZZZZZ.' });

  const code = async () => (await cem.call('getContent', { benchId })).files['sketch.ino'];
  const clean = sketch('Xxxx Zzzzzz', 'zzzzzz');
  expect(await code()).toBe(`${clean}// Thanks, Zzzzzz\n`);
  await cem.operate(benchId, { op: 'undo' });
  expect(await code()).toBe(clean);
  const copy = await teacher.try('importClass', {}, await teacher.try('exportClass', { classId }));
  const { id } = await database().bench.findFirstOrThrow({ where: { classId: copy.id } });
  expect((await teacher.call('getContent', { benchId: id })).files['sketch.ino']).toBe(clean);
});

test('so it is in labels, an imported diagram and the names of files, on open pages and in every undo', async () => {
  const { teacher, classId, addStudent } = await school.addClass();
  const [gone, cem] = [await addStudent('Gülşen', null), await addStudent('Cem', null)];
  const { benchId } = cem;
  const project = (name, header) => {
    const extra = JSON.stringify({ diagram: { author: name } });
    const label = { id: 't', type: 'wokwi-text', x: 0, y: 0, rotate: 0, attrs: { text: name }, leads: {}, extra };
    return { bench: { parts: [label] }, files: { 'sketch.ino': `#include "${header}"`, [header]: 'int pin;' } };
  };
  await cem.operate(benchId, { op: 'import', ...project('Gülşen', 'gulsen_old.h') });
  await cem.operate(benchId, { op: 'import', ...project('Gulsen', 'gulsen.h') });
  await cem.edit(benchId, { do: 'set_attrs', part: 't', attrs: { text: 'Gülsen' } });
  const open = [await cem.enter(benchId, 'wiring'), await cem.enter(benchId, 'code')];

  await teacher.call('eraseStudent', { classId, id: gone.id });
  expect(await Promise.all(open.map(({ closed }) => closed))).toEqual([SYNC_CLOSE.stale, SYNC_CLOSE.stale]);
  expect(await storedOf(classId, benchId)).not.toMatch(/g[uü]l[sş]en/i);
  const content = () => cem.call('getContent', { benchId });
  expect(await content()).toEqual(project('Xxxxxx', 'xxxxxx.h'));
  for (let undos = 0; undos < 2; undos++) await cem.operate(benchId, { op: 'undo' });
  expect(await content()).toEqual(project('Xxxxxx', 'xxxxxx_old.h'));
});

test('typing that has not reached the server keeps its place when a name is written over', async () => {
  const { teacher, classId, addStudent } = await school.addClass();
  const [gone, cem] = [await addStudent('Zehra', null), await addStudent('Cem', null)];
  await cem.type(cem.benchId, '// Zehra\nvoid loop() { old(); }\n// Zehra');
  const { provider, text } = await cem.enter(cem.benchId, 'code');
  provider.disconnect();
  text().delete(23, 3);
  text().insert(23, 'fresh');
  text().insert(8, '\nint n;');
  await teacher.call('eraseStudent', { classId, id: gone.id });
  provider.connect();
  await expect
    .poll(async () => (await cem.call('getContent', { benchId: cem.benchId })).files['sketch.ino'])
    .toBe('// Xxxxx\nint n;\nvoid loop() { fresh(); }\n// Xxxxx');
});

describe('code that loses a name', () => {
  const blotFor = (name, files) => new CodeBlot(new NameBlot([name], [], 'en'), files);
  const without = (name, files) => blotFor(name, files).files(files);

  test.each([
    ['Cem', 'a.ino', 'int xxxPin, n; int cemPin = 2; // Cem', 'int xxxPin, n; int zzzPin = 2; // Xxx'],
    ['Işıl', 'a.ino', 'int isil; int ışıl;', 'int xxxx; int zzzz;'],
    ['Nada', 'a.ino', 'print("\\nada\\nNada");', 'print("\\nada\\nXxxx");'],
    ['Lu', 'a.ino', 'sprintf(s, "Lu: %lu", n);', 'sprintf(s, "Xx: %lu", n);'],
    ['Ping', 'a.ino', 'int ping = sonar.ping(); // Ping', 'int ping = sonar.ping(); // Xxxx'],
    ['Ada', 'a.ino', '// int Ada\nAda lib;', '// int Xxx\nAda lib;'],
    ['Ada', 'a.ino', '#define PIN(n) n##Pin\nint adaPin = PIN(ada);', '#define PIN(n) n##Pin\nint adaPin = PIN(ada);'],
    ['Ada', 'a.py', 'def f(ada): print(f"Hi {ada}")', 'def f(ada): print(f"Hi {ada}")'],
    ['Ada', 'a.py', `ada = {"Ada": 1}\nprint(f"Ada {ada['Ada']}")`, `xxx = {"Xxx": 1}\nprint(f"Xxx {xxx['Xxx']}")`],
    ['Ada', 'a.py', `'''\nby Ada\n'''`, `'''\nby Xxx\n'''`],
    ['Ada', 'notes.txt', 'Ask Ada', 'Ask Xxx'],
  ])('still runs: %s in %s, %j', (name, file, code, clean) => {
    expect(without(name, { [file]: code })).toEqual({ [file]: clean });
  });

  test.each([
    [
      { 'sketch.ino': '#include "Ada.h"\n#include <AdaLib.h>', 'Ada.h': '', 'xxx.h': '', 'By Ada.ino': '' },
      { 'sketch.ino': '#include "Zzz.h"\n#include <AdaLib.h>', 'Zzz.h': '', 'xxx.h': '', 'By Zzz.ino': '' },
    ],
    [
      { 'main.py': 'import ada\nfrom ada import go\nada.go(open("ada2.txt"))', 'ada.py': '', 'ada2.txt': '' },
      { 'main.py': 'import xxx\nfrom xxx import go\nxxx.go(open("xxx2.txt"))', 'xxx.py': '', 'xxx2.txt': '' },
    ],
  ])('has its files renamed wherever it names them: %j', (files, clean) => {
    expect(without('Ada', files)).toEqual(clean);
  });

  test.each([
    ['Ada', { 'sketch.ino': '', 'ada.ino': 'int pin;', 'later.ino': 'int other = pin;' }],
    ['Ada', { 'sketch.ino': '#include <Ada.h>', 'Ada.txt': '' }],
    ['Ada', { 'sketch.ino': '#include "Ada.h"\nAda one;', 'Ada.h': 'class Ada {};' }],
    ['Ada', { 'main.py': 'import ada', 'ada.txt': '' }],
    ['Boot', { 'boot.py': '' }],
  ])('keeps a file’s name that more depends on: %s in %j', (name, files) => {
    expect(without(name, files)).toEqual(files);
  });

  test('still finds what it imports', () => {
    const files = { 'main.py': 'from songs import (\n  ada_song)\nada_song()', 'songs.py': 'def ada_song(): pass' };
    expect(without('Ada', files)).toEqual(files);
  });

  test('keeps the scores of a whole erased class apart', () => {
    const names = [...'bcdfghlmnprst'].map((letter) => `U${letter}u`);
    const code = names.map((name) => `int score${name};`).join('');
    const clean = names.reduce((files, name) => without(name, files), { 'a.ino': code })['a.ino'];
    expect(new Set(clean.match(/score[^U]{3};/g)).size).toBe(names.length);
  });

  test('gets the same new names in every version', () => {
    const blot = blotFor('Ada', { 'a.ino': 'int xxx; int ada;' });
    expect(blot.files({ 'a.ino': 'ada++;' })).toEqual({ 'a.ino': 'zzz++;' });
  });
});

test('an import that was cut off is swept away, and no other class', async () => {
  const room = await school.addClass();
  await database().class.create({
    data: { id: 'cut', code: 'cut', name: 'Cut', locale: 'en', lessonId: 'x', importing: true },
  });
  const left = () => database().class.count({ where: { id: { in: ['cut', room.classId] } } });
  await school.server.get(Sweeper).sweep();
  expect(await left()).toBe(2);
  await school.server.get(Sweeper).sweep(Date.now() + 2 * LIMITS.classFile.unfinishedMs);
  expect(await left()).toBe(1);
});

test('benches are imported together, and an erasure writes to none that it leaves as they are', async () => {
  const { teacher, classId, addStudent } = await school.addClass();
  const students = [];
  for (let count = 0; count < 10; count++) students.push(await addStudent(`Pupil ${count}`));
  for (const student of students) await student.edit(student.benchId, led());
  const versions = (table, classId) =>
    database().$queryRawUnsafe(
      `SELECT t.xmin::text AS commit FROM "${table}" t JOIN "Bench" b ON b.id = t."${table === 'Bench' ? 'id' : 'benchId'}"
       WHERE b."classId" = $1 ORDER BY b.id`,
      classId,
    );
  const copy = await teacher.try('importClass', {}, await teacher.try('exportClass', { classId }));
  for (const table of ['Bench', 'Entry']) {
    const rows = await versions(table, copy.id);
    expect(rows).toEqual(students.map(() => rows[0]));
  }

  await teacher.call('eraseStudent', { classId, id: students[0].id });
  const before = await versions('Bench', classId);
  await teacher.call('eraseStudent', { classId, id: students[1].id });
  expect(before).toEqual(expect.arrayContaining(await versions('Bench', classId)));
});
