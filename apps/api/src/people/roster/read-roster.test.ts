import { LIMITS } from '@benchroom/protocol';
import { describe, expect, test } from 'vitest';
import { decodeRoster } from './decode';
import { readRoster } from './read-roster';

const namesIn = (text, columns = undefined) =>
  readRoster(text, columns).rows.flatMap(({ name, status }) => (status === 'new' ? name : []));
const NAMES = ['Ada Lovelace', 'Işıl Çağrı Öztürk', 'İpek Yılmaz'];

describe('the same three students', () => {
  test.each([
    ['typed', 'Ada Lovelace\nIşıl Çağrı Öztürk\nİpek Yılmaz'],
    ['on one line', 'Ada Lovelace, Işıl Çağrı Öztürk, İpek Yılmaz'],
    ['numbered, with gaps', '1. Ada  Lovelace\r\n\r\n2) Işıl\u00a0Çağrı Öztürk \r\n\r\n3 - İpek Yılmaz\u200b\r\n'],
    ['with combining accents', NAMES.join('\r').normalize('NFD')],
    ['surname first', 'Lovelace, Ada\nÖztürk, Işıl Çağrı\nYılmaz, İpek'],
    ['surname first under a heading', 'Name\nLovelace, Ada\nÖztürk, Işıl Çağrı\nİpek Yılmaz'],
    ['surname first in quotes', 'ID, Student\n7, "Lovelace, Ada"\n8, "Öztürk, Işıl Çağrı"\n9, "Yılmaz, İpek"'],
    ['in two columns', 'Ada,Lovelace\nIşıl Çağrı,Öztürk\nİpek,Yılmaz'],
    ['pasted cells', '7\tAda Lovelace\tF\t7B\n8\tIşıl Çağrı Öztürk\tF\t7B\n9\tİpek Yılmaz\tF\t7B\n'],
    ['under a title alone', 'Robotics club\n\nAda Lovelace\nIşıl Çağrı Öztürk\nİpek Yılmaz\nTotal: 3'],
    ['under unknown headings', 'Nr;Schüler\n7;Ada Lovelace\n8;Işıl Çağrı Öztürk\n9;İpek Yılmaz'],
    [
      'from an English sheet',
      '\ufeffsep=,\nStudents,,,\n,,,\nParent name,Last Name,first_name,Email\n' +
        'Anne Byron,Lovelace,Ada,a@example.org\n,,,\nAli Öztürk,Öztürk,Işıl Çağrı,\nCan Yılmaz,Yılmaz,İpek,\n',
    ],
    [
      'from a Turkish sheet of two pages',
      'Atatürk Ortaokulu, 7/B Sınıf Listesi;;;;\nS.No;Öğrenci No;Adı;Soyadı;Cinsiyeti\n1;104;ADA;LOVELACE;Kız\n' +
        '2;231;IŞIL ÇAĞRI;ÖZTÜRK;Kız\nS.No;Öğrenci No;Adı;Soyadı;Cinsiyeti\n3;87;İPEK;YILMAZ;Kız\n;;Toplam;3;\n',
    ],
    ['in any case', 'ADI SOYADI\nada lovelace\nIşıl Çağrı ÖZTÜRK\nipek yılmaz'],
  ])('%s', (_how, text) => {
    expect(namesIn(text)).toEqual(NAMES);
  });

  test('in the encodings that Excel saves', () => {
    const text = NAMES.join('\r\n');
    const turkishWindows = text.replace(/[şğıİ]/g, (letter) => ({ ş: 'þ', ğ: 'ð', ı: 'ý', İ: 'Ý' })[letter]);
    const files = [Buffer.from(text), Buffer.from(`\ufeff${text}`, 'utf16le'), Buffer.from(turkishWindows, 'latin1')];
    expect(files.map((file) => decodeRoster(file).text)).toEqual([text, text, undefined]);
    expect(decodeRoster(files[2], 'windows-1254').text).toBe(text);
  });
});

test.each([
  ['Ayşe', '4179fe65'],
  ['Łucja', 'a375636a61'],
  ['Zoë', '5a6f91'],
  ['Иван', 'c8e2e0ed'],
])('a file that is not Unicode offers the spelling %s, and is read as the teacher chooses', (name, hex) => {
  const file = Buffer.concat([Buffer.from('Ada\n'), Buffer.from(hex, 'hex')]);
  const { spellings } = decodeRoster(file);
  expect(new Set(spellings.map(({ sample }) => sample)).size).toBe(spellings.length);
  const { encoding } = spellings.find(({ sample }) => sample === name);
  expect(namesIn(decodeRoster(file, encoding).text)).toEqual(['Ada', name]);
});

test('a workbook is refused before any spelling is offered', () => {
  expect(() => decodeRoster(Buffer.from('PK\x03\x04\xfe', 'latin1'))).toThrow('roster_not_text');
});

test('capitals follow the list’s language, and names in mixed case are left alone', () => {
  const english = "IVY SMITH\nO'NEIL, MARY-ANN\nMaria de la Cruz\nAJ McDonald\nKing, Martin, Jr.";
  expect(namesIn(english)).toEqual([
    'Ivy Smith',
    "Mary-Ann O'Neil",
    'Maria de la Cruz',
    'AJ McDonald',
    'Martin King Jr.',
  ]);
  expect(namesIn('Adı Soyadı\nAYLA YILDIZ\nWILLIAM HILL')).toEqual(['Ayla Yıldız', 'William Hill']);
});

test('a child whose name reads like a heading is not taken for one', () => {
  expect(namesIn('Ben\nAdi\nChristian\nCem')).toEqual(['Ben', 'Adi', 'Christian', 'Cem']);
});

test('rows that need a look are shown with the reason, and none is dropped', () => {
  const { rows } = readRoster(`Name\nIşıl Kaya\n\nISIL KAYA\n=SUM(A1)\n${'Long '.repeat(9)}\nAli 2`);
  expect(rows.map(({ row, status }) => [row, status])).toEqual([
    [2, 'new'],
    [4, 'repeated'],
    [5, 'doubtful'],
    [6, 'unusable'],
    [7, 'new'],
  ]);
});

test('the teacher can name the columns', () => {
  const text = 'Lovelace;Ada;7B\nHopper;Grace;7B';
  expect(readRoster(text)).toMatchObject({ chosen: [0, 1], columns: ['Lovelace', 'Ada', '7B'] });
  expect(namesIn(text, [1, 0])).toEqual(['Ada Lovelace', 'Grace Hopper']);
});

test.each([
  ['nothing', ' \n;;\n', 'roster_empty'],
  ['a header alone', 'Name;Surname\n', 'roster_empty'],
  ['a workbook', 'PK\u0003\u0004\u0014\u0000', 'roster_not_text'],
  ['an open quote', 'Name\n"Ada\nBen\nCem', 'roster_quote'],
  ['too many rows', 'Ada\n'.repeat(LIMITS.roster.rows + 1), 'roster_too_large'],
  ['too many columns', 'Ada,'.repeat(LIMITS.roster.columns + 1), 'roster_too_large'],
])('%s is refused by name', (_what, text, code) => {
  expect(() => readRoster(text)).toThrow(code);
});

test('a list whose names are missing does not offer its genders as students', () => {
  expect(namesIn('S.No,Adı Soyadı,Cinsiyeti\n1,,Kız\n2,,KIZ\n3,,Erkek')).toEqual([]);
});
