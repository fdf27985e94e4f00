import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { parseNumber, parseResistance, readAttr } from '@benchroom/circuit';
import { ProjectError, readProject, writeProject, zipProject } from '@benchroom/circuit/wokwi';
import { LESSONS } from '@benchroom/lessons';
import { isStorable, LIMITS, REST } from '@benchroom/protocol';
import { checkWiring, referenceOf } from '@benchroom/verify';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { Refused } from '../../apps/api/src/access/refused';
import { nameKey } from '../../apps/api/src/accounts/name-key';
import { JOBS } from '../../apps/api/src/authoring/jobs';
import { BackupError } from '../../apps/api/src/backups/backup-error';
import { readBackup } from '../../apps/api/src/backups/backup-file';
import { bareFrame } from '../../apps/api/src/camera/jpeg';
import { readRoster } from '../../apps/api/src/people/roster/read-roster';
import { decodeRoster } from '../../apps/api/src/people/roster/decode';
import { readClassFile } from '../../apps/api/src/records/read-class-file';
import { greyJpeg } from '../../apps/api/src/testing/camera';
import { LibraryError } from '../../packages/toolchain/src/libraries/error';
import { Libraries } from '../../packages/toolchain/src/libraries/libraries';
import { zipOf } from '../../packages/toolchain/src/testing/helpers';
import { AWKWARD, outlasts, PATIENCE, spoiltBytes, spoiltJson, spoiltText, survives } from './spoil';

const fixture = (name) => readFileSync(new URL(`../fixtures/0.1.0/${name}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'benchroom-fuzz-'));
afterAll(() => rmSync(folder, { recursive: true }));

const REFERENCES = LESSONS.map(referenceOf);
const DIAGRAMS = REFERENCES.map(({ bench, files }) => writeProject(bench, files)['diagram.json']);
const JSON_PIECES = [...AWKWARD, '{', '}', '[', ']', ',', ':', '/*', '//', 'null', '"__proto__":'];

const readDiagram = (text) => readProject([{ path: 'diagram.json', bytes: Buffer.from(text) }]);
const asProject = {
  Refusal: ProjectError,
  isSound({ bench, files }) {
    expect(REST.createBench.input.safeParse({ classId: 'c', title: 'T', bench, files }).error).toBeUndefined();
    expect(checkWiring(bench).findings).toBeInstanceOf(Array);
  },
};

test('Wokwi diagrams', PATIENCE, async () => {
  await survives(100, spoiltText(DIAGRAMS, JSON_PIECES), readDiagram, asProject);
  await survives(150, spoiltJson(...DIAGRAMS.map((text) => JSON.parse(text))), readDiagram, asProject);
  const parts = (unit) => ['{"parts":[', unit, '{}]}'];
  const wires = ['{"parts":[{"id":"u","type":"wokwi-arduino-uno"}],"connections":[', '["u:1","u:2","",[]],', ']}'];
  await outlasts(
    2 ** 19,
    ['[', ']', '\n', '"\\', '/*', parts('{"id":"a","type":"b"},'), wires],
    readDiagram,
    ProjectError,
  );
});

test('Wokwi zips', PATIENCE, async () => {
  const zips = REFERENCES.slice(0, 3).map(({ bench, files }) => zipProject(bench, files));
  await survives(150, spoiltBytes(...zips), (bytes) => readProject([{ path: 'project.zip', bytes }]), asProject);
});

test('library zips', PATIENCE, async () => {
  const zip = zipOf({ 'lib/library.properties': 'name=Blinker\nversion=1.0.0', 'lib/src/Blinker.h': '#pragma once' });
  await survives(
    20,
    spoiltBytes(zip),
    (bytes) => new Libraries(mkdtempSync(join(folder, 'zip-')), () => []).addZip(bytes),
    {
      Refusal: LibraryError,
      isSound: (libraries) => expect(libraries).toHaveLength(1),
    },
  );
});

test('part values', PATIENCE, async () => {
  const spec = { kind: 'resistance', default: '0', min: 0, max: 1e9 };
  const typed = spoiltText(['220', '4k7', '4,7 kΩ', '10 000 ohm', '1e3'], [...AWKWARD, ...'09.,ekM', '９', '²']);
  await survives(1000, typed, (text) => readAttr(spec, text), {
    // What is stored reads back as itself.
    isSound: (stored) => stored === undefined || expect(readAttr(spec, stored)).toBe(stored),
  });
  await outlasts(
    2 ** 19,
    ['1', '1 ', ' ', '.', '1,', 'ohm', '\u0301\u0323', ['1', ' ', '!'], ['', '1', '!']],
    (text) => [parseNumber(text), parseResistance(text)],
  );
});

test('rosters', PATIENCE, async () => {
  const lists = [
    'No;Adı;Soyadı\r\n1;IŞIL;KAYA\r\n2;Can;Öz',
    'Name,Email\n"Lovelace, Ada",a@example.org\n',
    '1. Ada\n2. Ben\n\nTotal\t2',
  ];
  const asRoster = {
    Refusal: Refused,
    isSound({ rows }) {
      const names = rows.filter(({ status }) => status === 'new').map(({ name }) => name);
      expect(names.filter((name) => !isStorable(name) || !REST.join.input.shape.name.safeParse(name).success)).toEqual(
        [],
      );
    },
  };
  await survives(300, spoiltText(lists, [...AWKWARD, ...';,|\t', 'ß'.repeat(30)]), readRoster, asRoster);
  const files = lists.flatMap((list) => [Buffer.from(list), Buffer.from(`\ufeff${list}`, 'utf16le')]);
  await survives(100, spoiltBytes(...files), (bytes) => readRoster(decodeRoster(bytes, 'windows-1254').text), asRoster);
  const units = [' ', ',', '"', '"a",', ['"', 'a" '], 'a\n', 'a, ', `${'a;'.repeat(190)}\n`, ['a', '\u0301\u0323']];
  await outlasts(LIMITS.roster.bytes - 10, units, readRoster, Refused);
  await outlasts(2 ** 20, ['\u0301\u0323'], nameKey);
});

test('lesson files', PATIENCE, async () => {
  const text = fixture('lesson.json').toString();
  const read = (written) => {
    const draft = JOBS.importFile({ name: 'lesson.json', bytes: Buffer.from(written) });
    return draft.why ? [draft.why.en, draft.why.tr] : JOBS.examineDraft(draft);
  };
  const isSound = (result) =>
    Array.isArray(result) ? expect(result).not.toContain('') : expect(result.lesson ?? result.faults[0]).toBeDefined();
  await survives(50, spoiltText([text], JSON_PIECES), read, { isSound });
  await survives(150, spoiltJson(JSON.parse(text)), read, { isSound });
  await outlasts(
    LIMITS.lesson.bytes - 20,
    [
      ['{"steps":[', '0,', '0]}'],
      ['{', '"a":0,', '"b":0}'],
    ],
    read,
  );
});

async function all(pieces) {
  const read = [];
  for await (const piece of pieces) read.push(piece);
  return read;
}

/** Spoilt as it is, and spoilt before it was packed. */
const spoiltPacked = (file) =>
  fc.oneof(
    spoiltBytes(file),
    spoiltText([gunzipSync(file).toString()], JSON_PIECES).map((text) => gzipSync(text, { level: 1 })),
  );

test('class files', PATIENCE, async () => {
  await survives(30, spoiltPacked(fixture('class.benchroom')), (bytes) => all(readClassFile(Readable.from([bytes]))), {
    Refusal: Refused,
  });
});

test('backups: one that is taken is the one that was written', PATIENCE, async () => {
  const path = join(folder, 'school.backup');
  const read = (bytes) => (writeFileSync(path, bytes), all(readBackup(path)).then(JSON.stringify));
  const whole = await read(fixture('school.backup'));
  await survives(40, spoiltPacked(fixture('school.backup')), read, {
    Refusal: BackupError,
    isSound: (pieces) => expect(pieces === whole).toBe(true),
  });
});

test('photos', PATIENCE, async () => {
  const bare = (bytes) => bareFrame(bytes.toString('base64'), 'photo').jpeg;
  const photo = Buffer.from(greyJpeg(), 'base64');
  await survives(300, spoiltBytes(photo), bare, {
    Refusal: Refused,
    isSound: (jpeg) => expect(bare(Buffer.from(jpeg, 'base64'))).toBe(jpeg),
  });
  const start = photo.subarray(0, -2).toString('latin1');
  const units = [
    ['\xff\xd8', '\xff'],
    [start, '\xff\0'],
    [start, '\xff'],
    ['\xff\xd8', '\xff\xfe\0\x02'],
  ];
  await outlasts(LIMITS.camera.photo.bytes, units, (text) => bare(Buffer.from(text, 'latin1')), Refused);
});
