import type { Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { LIMITS } from '@benchroom/protocol';
import { Refused } from '../access/refused';
import { linesIn } from '../storage/lines';
import { CLASS_FILE_FORMAT, lineOfFileSchema, openingSchema, type Row, ROWS, type Table } from './class-file';
import { refuse } from './words';

export type Line = { [T in Table]: { table: T; row: Row<T>; size: number } }[Table];

/** The checked rows of a class file. It is whole only if this ends without a refusal. */
export async function* readClassFile(file: Readable): AsyncGenerator<Line> {
  // A pipeline would close the connection before a refusal is sent.
  const unpacked = file.pipe(createGunzip());
  file.once('error', (error) => unpacked.destroy(error));
  let [number, size] = [0, 0];
  try {
    for await (const text of linesIn(unpacked, LIMITS.classFile.line)) {
      size += text.length;
      if (size > LIMITS.classFile.unpacked) throw refuse('class_file_too_large');
      const json: unknown = JSON.parse(text);
      if (number === 0) {
        if (openingSchema.parse(json).format !== CLASS_FILE_FORMAT) throw refuse('class_file_newer');
      } else {
        const { table, row } = lineOfFileSchema.parse(json);
        yield { table, row: ROWS[table].parse(row), size: text.length } as Line;
      }
      number++;
    }
  } catch (error) {
    if (error instanceof Refused) throw error;
    const cutShort = (error as { code?: string }).code === 'Z_BUF_ERROR' && unpacked.bytesWritten > 0;
    throw refuse(number > 0 || cutShort ? 'class_file_damaged' : 'not_a_class_file');
  } finally {
    file.unpipe().resume();
  }
}
