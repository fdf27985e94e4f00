import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { LIMITS } from '@benchroom/protocol';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { ClassRegistry } from '../classes/class-registry';
import { PATHS } from '../paths';
import { Database, openDatabase } from '../storage/database';
import { openEmbedded } from '../storage/embedded';
import { connectPostgres } from '../storage/postgres';
import { rowsOf } from '../storage/sql';
import { connectAgent, dragAbout, newWhereabouts, PASSWORD, share } from '../testing';
import { led, partIds, useSchool } from '../testing/use-school';
import { readBackup, writeBackup } from './backup-file';
import { dump } from './dump';
import { keptBackups } from './kept';
import { restoreBackup } from './restore-backup';
import { takeBackup } from './take-backup';
import { bury } from './tombstones';

const school = useSchool();
const scratch = (name) => join(school.server.settings.dataFolder, name);

async function rowsIn(pieces) {
  const tables = {};
  let rows;
  for await (const piece of pieces) {
    if (piece.table) rows = tables[piece.table.name] = [];
    rows?.push(...(piece.rows ?? []).filter((row) => !row.includes('"key":"era"')));
  }
  for (const each of Object.values(tables)) each.sort();
  return tables;
}

async function using(where, work) {
  const connection = await (where.databaseUrl ? connectPostgres(where.databaseUrl) : openEmbedded(where.dataFolder));
  return work(connection).finally(() => connection.close());
}

async function elsewhere(postgres = undefined) {
  const where = await newWhereabouts(postgres);
  onTestFinished(where.remove);
  return where;
}

/** An empty database of the kind that the school has. */
const alike = () => elsewhere(school.server.settings.databaseUrl);

/** The same backup with a sound checksum, after `change` has had each piece. */
async function rewritten(name, change) {
  const pieces = [];
  for await (const piece of readBackup(file)) pieces.push(change(piece) ?? piece);
  await writeBackup(scratch(name), pieces);
  return scratch(name);
}

let file, ada, room;
beforeAll(async () => {
  room = await school.addClass({ name: '7-Ğ "\\n" \u2028 🙂' });
  ada = await room.addStudent('Ada', null);
  await ada.edit(ada.benchId, led());
  await ada.call('saveNotes', { benchId: ada.benchId, base: '', text: 'two\nlines\t\\ {"a":1}' });
  await (await room.addAgent()).use('read_code', { bench_id: ada.benchId });
  await dragAbout(school.server, room.classId, ada, 230);
  file = await takeBackup(school.server.settings, scratch('school.backup'));
});

test('a backup leaves out the key of a tutor’s provider, and a restore keeps the one that is there', async () => {
  const { teacher, classId } = await school.addClass();
  const tutor = { on: false, kind: 'openai', url: 'http://127.0.0.1:1/v1', model: 'm', scopes: [], speech: false };
  await teacher.call('setTutor', { classId, ...tutor, monthlyTokens: 1, key: 'sk-secret' });
  const backup = await takeBackup(school.server.settings, scratch('tutor.backup'));
  const { Tutor } = await rowsIn(readBackup(backup));
  expect(Tutor.map((row) => JSON.parse(row))).toMatchObject([{ url: tutor.url, key: '' }]);
  const where = await alike();
  await restoreBackup(where, backup);
  expect(await using(where, (sql) => rowsOf(sql, 'SELECT scopes, key FROM "Tutor"'))).toEqual([
    { scopes: ['read'], key: '' },
  ]);
  await using(where, (sql) => sql.exec(`UPDATE "Tutor" SET key = 'entered anew'`));
  await restoreBackup(where, backup);
  expect(await using(where, (sql) => rowsOf(sql, 'SELECT key FROM "Tutor"'))).toEqual([{ key: 'entered anew' }]);
});

test('a backup holds one moment, though the class commits between its pages', async () => {
  const { settings } = school.server;
  const ben = await room.addStudent('Ben', null);
  let done = false;
  const taking = takeBackup(settings, settings.dataFolder).finally(() => (done = true));
  while (!done) await dragAbout(school.server, room.classId, ben, 10);
  const { Bench, Entry } = await rowsIn(readBackup(await taking));
  const his = (rows, key) => rows.map((row) => JSON.parse(row)).filter((row) => row[key] === ben.benchId);
  const seqs = his(Entry, 'benchId').map(({ seq }) => seq);
  expect(Math.max(0, ...seqs)).toBe(seqs.length);
  expect(seqs.length - his(Bench, 'id')[0].snapshotSeq).toBeLessThanOrEqual(101);
  expect(statSync(await taking).mode & 0o077).toBe(0);
  await expect(takeBackup(settings, file)).rejects.toMatchObject({ code: 'exists' });
});

test('a school moves to an embedded database and back, row for row, and what it replaces is kept', async () => {
  const [laptop, home] = [await elsewhere(), await alike()];
  const original = await rowsIn(readBackup(file));
  expect(await restoreBackup(laptop, file)).toMatchObject({ replaced: undefined });
  const second = await takeBackup(laptop, scratch('second.backup'));
  await restoreBackup(home, second);

  const { database, close } = await openDatabase(home);
  const { id, ...call } = await database.agentCall.findFirstOrThrow({ orderBy: { id: 'desc' } });
  expect((await database.agentCall.create({ data: call })).id).toBe(id + 1n);
  await database.class.deleteMany();
  await bury(database, [room.classId]);
  expect(await database.entry.count()).toBe(0);
  await close();

  const { replaced } = await restoreBackup(home, second, { exact: true });
  expect((await rowsIn(readBackup(replaced))).Class).toEqual([]);
  await using(home, async (connection) => {
    const pieces = dump(connection);
    const opening = await pieces.next();
    await connection.exec('DELETE FROM "Entry"');
    expect([opening.done, await rowsIn(pieces)]).toEqual([false, original]);
  });
  expect(original.Entry.length).toBeGreaterThan(230);
});

test('a bad file, a failed row or another program’s table leaves everything as it was', async () => {
  const where = await alike();
  await restoreBackup(where, file);
  await using(where, (sql) => sql.exec(`UPDATE "Class" SET name = 'Now'`));

  const packed = readFileSync(file);
  const text = gunzipSync(packed).toString();
  const written = (name, content) => writeFileSync(scratch(name), content) ?? scratch(name);
  const refusals = [
    ['damaged', written('cut', packed.subarray(0, packed.length / 2))],
    ['damaged', written('no-seal', gzipSync(text.slice(0, text.lastIndexOf('["sha256"'))))],
    ['damaged', written('changed', gzipSync(text.replace('"Ada"', '"Eda"')))],
    ['not_a_backup', written('text', 'Name;Class\n')],
    ['not_a_backup', written('empty', '')],
    ['not_a_backup', written('class', await room.teacher.try('exportClass', { classId: room.classId }))],
    ['unreadable', scratch('missing')],
    ['newer', await rewritten('newer', ({ about }) => void about?.migrations.push('99999999_later'))],
    [
      'failed',
      await rewritten('orphans', ({ rows }) =>
        rows?.[0].includes('"hintLevel"') ? { table: { name: 'x', columns: [] } } : undefined,
      ),
    ],
  ];
  for (const [code, path] of refusals) await expect(restoreBackup(where, path), path).rejects.toMatchObject({ code });
  await using(where, (sql) => sql.exec('CREATE TABLE library_loans (id int)'));
  await expect(restoreBackup(where, file)).rejects.toMatchObject({ code: 'shared_database' });
  expect(
    await using(where, (sql) => rowsOf(sql, 'SELECT name FROM "Class", (SELECT count(*) FROM library_loans) n')),
  ).toEqual([{ name: 'Now' }]);
});

test('a later release migrates a backup’s rows, and an update can be taken back', async () => {
  const where = await alike();
  await restoreBackup(where, file);
  const [today, later] = [PATHS.migrations, scratch('migrations')];
  onTestFinished(() => void (PATHS.migrations = today));
  cpSync(today, later, { recursive: true });
  mkdirSync(join(later, '99999999_titles'));
  const script = `ALTER TABLE "Class" RENAME name TO title; CREATE TABLE "Title" AS SELECT title FROM "Class"`;
  writeFileSync(join(later, '99999999_titles', 'migration.sql'), script);
  const titles = () => using(where, (sql) => rowsOf(sql, 'SELECT title FROM "Title"'));

  PATHS.migrations = later;
  await (await openDatabase(where)).close();
  const kept = keptBackups(where.dataFolder);
  expect(kept.map(({ occasion }) => occasion)).toEqual(where.databaseUrl ? [] : ['before-update']);
  await using(where, (sql) => sql.exec('DELETE FROM "Title"'));
  await restoreBackup(where, file);
  expect(await titles()).toEqual([{ title: room.name }]);

  PATHS.migrations = today;
  await expect(openDatabase(where)).rejects.toThrow('newer Benchroom');
  await restoreBackup(where, kept[0]?.path ?? file);
  const { database, close } = await openDatabase(where);
  expect(await database.class.findMany({ select: { name: true } }).finally(close)).toEqual([{ name: room.name }]);
});

test('a restore leaves erased what was erased, and revoked what was revoked', async () => {
  const { server } = school;
  const teacher = await school.addTeacher();
  const [kept, gone] = [await school.addClass({ teacher }), await school.addClass({ teacher, name: 'Gone class' })];
  const { classId } = kept;
  const teach = (name, input = {}) => teacher.call(name, { classId, ...input });
  const [eve, pal, out, cut] = await Promise.all(
    ['Evelyn', 'Pal', 'Out', 'Cut'].map((one) => kept.addStudent(one, null)),
  );
  await teach('pairStudents', { pairs: [[eve.id, pal.id]] });
  const { benchId: together } = await eve.call('openLesson', { classId, lessonId: 'breathing-lamp' });
  await eve.edit(together, led());
  await eve.call('askForHelp', { benchId: together, note: 'Evelyn is stuck' });
  await (await (await server.get(ClassRegistry).find(classId)).bench(together)).inTurn((turn) => turn.snapshot());
  await pal.type(pal.benchId, '// With Evelyn, and not Madeup');
  const made = school.user();
  await made.call('join', { classCode: kept.code, name: 'Madeup' });
  const madeUp = (await made.call('me')).student.person.id;
  const [revoked, good] = [await share(pal, 'viewer'), await share(pal, 'viewer')];
  const grant = () => teach('createGrant', { name: 'Robo', scopes: ['read'] });
  const [fired, hired] = [await grant(), await grant()];
  const invitation = await teach('inviteStaff', { kind: 'teacher' });
  const thief = Object.assign(school.user(), { cookies: new Map(teacher.cookies) });
  const backup = await takeBackup(server.settings, scratch('ended.backup'));

  await teach('eraseStudent', { id: eve.id });
  await teach('clearOutStudents', { ids: [madeUp] });
  await teach('removeStudent', { id: out.id });
  await teach('revokeStudent', { id: cut.id });
  await teach('revokeGrant', { id: fired.id });
  await teach('withdrawInvitation', { id: invitation.id });
  await pal.call('revokeShare', { benchId: pal.benchId, id: revoked.id });
  const { code: classCode } = await teach('renewClassCode');
  await teach('updateClass', { classId: gone.classId, archived: true });
  await teach('eraseClass', { classId: gone.classId });
  await teacher.call('changePassword', { password: PASSWORD, newPassword: 'another password' });
  let restored;
  await server.restart(async () => {
    restored = await restoreBackup(server.settings, backup);
  });

  rmSync(restored.replaced);
  expect(restored.erased).toEqual({ students: 2, classes: 1 });
  await expect.poll(() => server.get(Database).setting.count({ where: { value: { contains: 'Evelyn' } } })).toBe(0);
  const rows = await rowsIn(readBackup(await takeBackup(server.settings, scratch('after.backup'))));
  expect(JSON.stringify(rows)).not.toMatch(/Evelyn|Gone class/);
  const { files } = await pal.call('getContent', { benchId: pal.benchId });
  expect(files['sketch.ino']).toBe('// With Xxxxxx, and not Madeup');
  expect(await partIds(pal, together)).toEqual(['led1']);
  const refusal = async (name, input) => (await school.user().try(name, input)).refused;
  const rejoin = ({ name, personalCode }) => refusal('rejoin', { classCode, name, personalCode });
  expect(await Promise.all([pal, out, cut].map(rejoin))).toEqual([undefined, 'student_removed', 'wrong_secret']);
  for (const user of [thief, cut]) expect(await user.call('me')).toMatchObject({ teacher: null, student: null });
  expect(await refusal('findClass', { classCode: kept.code })).toBe('no_such_class');
  expect(await refusal('readInvitation', { token: invitation.token })).toBeDefined();
  expect(await refusal('signIn', teacher.account)).toBe('wrong_secret');
  expect(await refusal('signIn', { ...teacher.account, password: 'another password' })).toBeUndefined();
  const redeem = async ({ token }) => (await pal.try('redeemShare', { token })).refused;
  expect([await redeem(revoked), await redeem(good)]).toEqual(['link_expired', undefined]);
  await expect(connectAgent(`${school.url}/mcp`, fired.token)).rejects.toThrow();
  await (await connectAgent(`${school.url}/mcp`, hired.token)).close();
});

test('the embedded database keeps a few daily backups, and an erased student leaves them', async () => {
  const { settings, running } = school.server;
  await running.backups.stop();
  const { every, daily, lifetime } = LIMITS.backups;
  const clock = vi.spyOn(Date, 'now');
  onTestFinished(() => clock.mockRestore());
  const roundAfter = (ms) => clock.mockReturnValue(Date.now() + ms) && running.backups.round();
  const holding = () =>
    keptBackups(settings.dataFolder).map(({ path }) => gunzipSync(readFileSync(path)).includes(ada.id));

  for (const ms of [0, 1000, ...Array(daily + 1).fill(every)]) await roundAfter(ms);
  expect(holding()).toEqual(settings.databaseUrl ? [] : Array(daily).fill(true));
  if (settings.databaseUrl) return;
  writeFileSync(scratch('backups/mine.backup'), '');
  await school.server.get(Database).class.deleteMany();
  await roundAfter(lifetime + 1);
  expect(holding()).toEqual([false]);
  expect(readdirSync(scratch('backups'))).toHaveLength(2);
});
