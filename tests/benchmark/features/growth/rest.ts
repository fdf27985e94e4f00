import { greyJpeg, PASSWORD } from '@benchroom/api/testing';
import { zipSync } from 'fflate';
import { letters } from '../../support/served-class';
import { LESSON, METRICS_TOKEN } from './world';

const ZONE = { dialect: 'comma', timeZone: 'UTC' };
const base64 = (text) => Buffer.from(text).toString('base64');

/** Makes timed calls as `user`, each with `given` in its input. */
const caller =
  ({ time }, user, given = {}) =>
  (name, input = {}, file = undefined) =>
    time(`REST: ${name}`, () => user.try(name, { ...given, ...input }, file));

async function building(world) {
  const { teacher, student, students, classId, rewire, retype, newResistor } = world;
  const { benchId } = student;
  const [mine, inClass] = [caller(world, student, { benchId }), caller(world, student, { classId })];
  const operate = (operation) =>
    world.time(`REST: operate, ${operation.op}`, () => student.operate(benchId, operation));
  await caller(world, student)('me');
  for (const name of ['listBenches', 'listLessons', 'listOwnAssignments']) await inClass(name);
  for (const name of ['getLesson', 'openLesson']) await inClass(name, { lessonId: LESSON });
  const { seq } = await operate({ op: 'edit', commands: [newResistor()] });
  for (const name of ['getBench', 'getBenchLesson', 'listActivity', 'getHistory', 'listShares']) await mine(name);
  const { bench, files } = await mine('getContent');
  for (const op of ['undo', 'redo', 'start_over']) await operate({ op });
  await operate({ op: 'import', bench, files });
  await rewire();
  await operate({ op: 'restore', revision: seq });
  await inClass('createBench', { title: 'Copy', bench, files });
  await mine('getPoint', { point: 150 * world.size });
  await caller(world, teacher, { benchId })('planRevert', { personId: student.id, since: 0 });
  await mine('goToStep', { step: world.fresh() % 2 });
  await mine('openHint', { rung: 'why', key: String(world.fresh()) });
  await mine('saveNotes', {
    base: (await mine('getNotes')).text,
    text: `${world.fresh()} pins. `.repeat(50 * world.size),
  });
  for (const name of ['build', 'runTest', 'buildForBoard', 'handIn']) await retype().then(() => mine(name));
  const { id, token } = await mine('createShare', { role: 'viewer' });
  await caller(world, students[1])('redeemShare', { token });
  await mine('revokeShare', { id });
  await mine('sendPhoto', { jpeg: greyJpeg() });
  await mine('takeBackPhoto');
}

async function helping(world) {
  const { teacher, student, students, classId } = world;
  const { benchId } = student;
  const [mine, theirs] = [student, teacher].map((user) => caller(world, user, { benchId }));
  const teach = caller(world, teacher, { classId });
  await mine('askForHelp', { note: 'It stays dark' });
  for (const name of ['claimHelp', 'releaseHelp', 'resolveHelp']) await theirs(name);
  await mine('askForHelp');
  await mine('closeHelp');
  await theirs('sendHint', { text: 'Look at the long leg' });
  await mine('seeHint', { seq: (await mine('getBench')).hints.at(-1).seq });
  await theirs('pointAt', { parts: ['r1'], terminals: [] });
  await teach('hintGroup', { benchIds: students.slice(-5 * world.size).map((each) => each.benchId), text: 'Ground' });
  await teach('updateClass', { paused: false });
  await teach('endLesson', { force: true, signOut: false });

  await teach('setTutor', world.provider.settings());
  world.provider.plays({ say: 'Ready' }, { say: 'Look at the long leg' });
  for (const name of ['getTutor', 'testTutor', 'getTutorUse']) await teach(name);
  await mine('askTutor', { question: 'Why is it dark?' });
  await mine('getTutorChat');
  await teach('listTutorTurns', { id: student.id });

  const { id } = await teach('createGrant', { name: 'Robo' });
  for (const name of ['listGrants', 'listAgentCalls']) await teach(name);
  await teach('revokeGrant', { id });
  await mine('pauseAgents', { paused: false });
  await mine('listBenchTools');
  await mine('callBenchTool', { tool: 'inspect_build' });
  await teach('listClassTools', { page: 'class' });
  await teach('callClassTool', { tool: 'list_stuck_builds' });
}

async function marking(world) {
  const { teacher, student, students, classId } = world;
  const teach = caller(world, teacher, { classId });
  const mark = caller(world, teacher, { classId, lessonId: LESSON, id: student.id });
  const other = caller(world, teacher, { classId, lessonId: 'first-light' });
  await other('setAssignment', { dueAt: null, outOf: 10 });
  await other('moveAssignment', { position: 0 });
  await other('removeAssignment');
  for (const name of ['listAssignments', 'getGradebook']) await teach(name);
  await teach('exportGradebook', ZONE);
  const { version } = (await mark('getMarking')).work.draft;
  await mark('saveDraft', { score: world.fresh() % 100, comment: 'Good', markedFor: null, version, writer: 'page' });
  await mark('setAllowance', { excused: false });
  await teach('returnMarks', { lessonId: LESSON, ids: students.map(({ id }) => id) });
}

async function authoring(world) {
  const { teacher, classId } = world;
  const teach = caller(world, teacher, { classId });
  const copyOf = world.size === 1 ? LESSON : 'parking-barrier';
  const { lessonId } = await teach('createDraft', { title: 'Ours', copyOf });
  const write = caller(world, teacher, { classId, lessonId });
  await teach('listDrafts');
  const { draft, revision } = await write('getDraft');
  await write('saveLessonDraft', { draft, revision });
  for (const name of ['getReference', 'proveDraft', 'previewDraft']) await write(name);
  await write('rehearseCheck', { checkId: draft.checks[0].id });
  await write('publishDraft', { revision: (await write('getDraft')).revision });
  await write('unpublishLesson');
  const file = base64(JSON.stringify(await write('exportDraft')));
  const copies = [
    await teach('importDraft', { name: 'a.json', file }),
    await write('copyDraft', { toClassId: classId }),
  ];
  for (const name of ['openReference', 'takeReference']) await write(name);
  for (const copy of copies) await teach('deleteDraft', copy);
}

async function joining(world) {
  const { teacher, classId, classCode } = world;
  const [name, teach] = [`Newcomer ${world.fresh()}`, caller(world, teacher, { classId })];
  const [device, own] = [world.user(), (user) => caller(world, user)];
  const enter = caller(world, device, { classCode });
  await enter('findClass');
  await enter('rejoin', { name, personalCode: (await enter('join', { name })).personalCode });
  await own(device)('renewPersonalCode');
  const { id } = (await device.call('me')).student.person;
  await own(device)('signOut');
  const { ticket, match } = await enter('askReadmission', { name });
  await teach('answerReadmission', { id: (await teach('findReadmission', { match })).readmission.id, admit: true });
  await enter('claimReadmission', { ticket });
  await enter('withdrawReadmission', { ticket: (await enter('askReadmission', { name })).ticket });
  await teach('declineReadmissions');
  const mistaken = world.user();
  await mistaken.call('join', { classCode, name: `${name} C` });
  await caller(world, mistaken, { classId })('undoJoin');
  await teach('renameStudent', { id, name: `${name} B` });
  for (const each of ['revokeStudent', 'removeStudent', 'restoreStudent', 'eraseStudent']) await teach(each, { id });
}

async function rosters(world) {
  const { teacher, student, students, classId, size } = world;
  const teach = caller(world, teacher, { classId });
  const lines = students.map((_, n) => `${n};ADA;L${letters(1000 * world.fresh())}`);
  const { rows } = await teach('previewRoster', { text: ['No;Name;Surname', ...lines].join('\r\n') });
  await teach('addStudents', { names: rows.slice(0, 10 * size).map(({ name }) => name) });
  const added = (await teach('listStudents')).students.filter(({ joined, removed }) => !joined && !removed);
  const ids = added.map(({ person }) => person.id);
  await teach('makeJoinCards', { ids });
  await teach('pairStudents', { pairs: [[student.id, ids[0]]] });
  await teach('splitPair', { id: student.id });
  await teach('mergeStudent', { id: ids[1], into: ids[2] });
  await teach('eraseStudent', { id: ids[0] });
  await teach('clearOutStudents', { ids: ids.slice(2) });
  for (const name of ['listStudentBenches', 'exportStudent']) await teach(name, { id: student.id });
}

async function staff(world) {
  const { teacher, classId } = world;
  const [own, teach] = [caller(world, teacher), caller(world, teacher, { classId })];
  const { id } = await teach('addAssistant', { name: `Helper ${world.fresh()}` });
  await teach('inviteForDay', { id });
  await teach('listStaff');
  await teach('removeStaff', { id });
  await teach('withdrawInvitation', { id: (await teach('inviteStaff', { kind: 'teacher' })).id });
  await own('withdrawColleagueInvitation', { id: (await own('inviteColleague')).id });
  const { token } = await own('inviteColleague');
  const colleague = caller(world, world.user());
  const account = { email: `colleague${world.fresh()}@example.org`, password: PASSWORD };
  await colleague('readInvitation', { token });
  await colleague('acceptInvitation', { token, account: { name: 'Colleague', ...account } });
  await colleague('signIn', account);
  await colleague('changePassword', { password: PASSWORD, newPassword: `${PASSWORD} staple` });
  await colleague('changeName', { name: 'Sam' });
  await colleague('createClass', { name: 'Another' });
  for (const name of ['listColleagueInvitations', 'listClasses']) await own(name);
}

async function signingAnAppIn(world) {
  const { teacher, classId, url } = world;
  const body = JSON.stringify({ redirect_uris: ['http://127.0.0.1:9/back'] });
  const { client_id } = await (await fetch(`${url}/api/oauth/register`, { method: 'POST', body })).json();
  const query = `client_id=${client_id}&response_type=code&code_challenge_method=S256&code_challenge=${'a'.repeat(43)}`;
  const answer = caller(world, teacher, { query });
  await answer('readAuthorization');
  await answer('answerAuthorization', { grant: { name: 'App', classIds: [classId] } });
}

async function operating(world) {
  const { teacher, classId, size } = world;
  const [own, teach] = [caller(world, teacher), caller(world, teacher, { classId })];
  for (const name of ['health', 'ready', 'openApi', 'lessonSchema', 'getCompiler', 'listLibraries']) await own(name);
  await caller(world, world.user({ authorization: `Bearer ${METRICS_TOKEN}` }))('metrics');
  const headers = Array.from({ length: 10 * size }, (_, n) => [`Lamp/src/Lamp${n}.h`, Buffer.from(world.code)]);
  const zip = zipSync({ 'Lamp/library.properties': Buffer.from('name=Lamp'), ...Object.fromEntries(headers) });
  await own('uploadLibrary', { zip: base64(zip) });
  await own('removeLibrary', { name: 'Lamp' });

  const { id: copy } = await own('importClass', {}, await teach('exportClass'));
  await own('renewClassCode', { classId: copy });
  await own('updateClass', { classId: copy, archived: true });
  await own('eraseClass', { classId: copy });
}

export async function rest(world) {
  for (const part of [building, helping, marking, authoring, joining, rosters, staff, signingAnAppIn, operating])
    await part(world);
}
