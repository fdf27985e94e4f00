import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import * as z from 'zod';
import { linesIn } from '../storage/lines';
import { isFromNewerRelease } from '../storage/migrate';
import { BackupError } from './backup-error';

// Gzipped lines: the opening, then for each table a heading and its rows, and last the SHA-256 of all lines before.
// Rows are JSON objects that only the database parses, so no number loses a digit. The other lines are JSON arrays.

const FORMAT = 1;
const LONGEST_LINE = 256 << 20;
const BATCH_CHARACTERS = 1 << 20;

const openingSchema = z.tuple([z.literal('benchroom backup'), z.looseObject({ format: z.int() })]);
const aboutSchema = z.object({ at: z.iso.datetime(), migrations: z.array(z.string()).min(1) });
const markSchema = z.union([
  z.tuple([z.literal('table'), z.object({ name: z.string(), columns: z.array(z.string()) })]),
  z.tuple([z.literal('sha256'), z.string()]),
]);

export type About = z.infer<typeof aboutSchema>;
export interface Table {
  name: string;
  columns: string[];
}
/** The rows of a piece belong to the table that was named last. */
export type Piece = { about: About } | { table: Table } | { rows: string[] };

function linesOf(piece: Piece): string[] {
  if ('rows' in piece) return piece.rows;
  return [
    JSON.stringify(
      'table' in piece ? ['table', piece.table] : ['benchroom backup', { format: FORMAT, ...piece.about }],
    ),
  ];
}

async function* sealed(pieces: AsyncIterable<Piece>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const piece of pieces) {
    const text = `${linesOf(piece).join('\n')}\n`;
    hash.update(text);
    yield text;
  }
  yield `${JSON.stringify(['sha256', hash.digest('hex')])}\n`;
}

/** The file appears whole and on the disk, or not at all. */
export async function writeWhole(path: string, write: (unfinished: string) => Promise<void>): Promise<void> {
  const unfinished = `${path}.part`;
  try {
    await write(unfinished);
    await rename(unfinished, path);
  } finally {
    await rm(unfinished, { force: true });
  }
}

export const privateFile = (path: string) => createWriteStream(path, { mode: 0o600, flush: true });

export const writeBackup = (path: string, pieces: AsyncIterable<Piece>) =>
  writeWhole(path, (unfinished) => pipeline(sealed(pieces), createGzip(), privateFile(unfinished)));

function aboutIn(line: string): About {
  const [, opening] = openingSchema.parse(JSON.parse(line));
  if (opening.format > FORMAT) throw new BackupError('newer');
  const about = aboutSchema.parse(opening);
  if (isFromNewerRelease(about.migrations)) throw new BackupError('newer');
  return about;
}

/** The file is sound only if this ends without an error. */
export async function* readBackup(path: string): AsyncGenerator<Piece> {
  const hash = createHash('sha256');
  let [opened, whole] = [false, false];
  let [rows, size] = [[] as string[], 0];
  const unpacked = connect(createReadStream(path), createGunzip(), () => {});
  try {
    for await (const line of linesIn(unpacked, LONGEST_LINE)) {
      if (whole) throw new BackupError('damaged');
      const isRow = opened && line.startsWith('{');
      if (rows.length > 0 && (!isRow || size > BATCH_CHARACTERS)) {
        yield { rows };
        [rows, size] = [[], 0];
      }
      if (isRow) {
        rows.push(line);
        size += line.length;
      } else if (opened) {
        const [kind, value] = markSchema.parse(JSON.parse(line));
        if (kind === 'table') yield { table: value };
        else if (value === hash.copy().digest('hex')) whole = true;
        else throw new BackupError('damaged');
      } else {
        yield { about: aboutIn(line) };
        opened = true;
      }
      hash.update(`${line}\n`);
    }
  } catch (error) {
    if (error instanceof BackupError) throw error;
    const { syscall, code = '' } = error as NodeJS.ErrnoException;
    if (syscall) throw new BackupError('unreadable', { cause: code });
    // zlib may find a fault before it has given any line, but only after it has taken the file for gzip.
    opened ||= code.startsWith('Z_') && !(error as Error).message.includes('header') && unpacked.bytesWritten > 0;
    whole = false;
  }
  if (!whole) throw new BackupError(opened ? 'damaged' : 'not_a_backup');
}

/** Reads the whole file, and changes nothing. */
export async function checkBackup(path: string): Promise<About> {
  let about: About | undefined;
  for await (const piece of readBackup(path)) if ('about' in piece) about = piece.about;
  return about as About;
}
