import { LIMITS } from '@benchroom/protocol';
import Papa from 'papaparse';
import { refusePeople } from '../words';
import { isHeader } from './headings';
import { looksLikeName, SUFFIX, tidyCell } from './names';

/** A row with something in it, numbered as a spreadsheet would. Its cells are as they were written. */
export interface Row {
  row: number;
  cells: string[];
}

/** The comma is last, since it also stands inside names. */
const SEPARATORS = ['\t', ';', '|', ','];
const { rows: MOST_ROWS, columns: MOST_COLUMNS, bytes: MOST_BYTES } = LIMITS.roster;

const tooLarge = () =>
  refusePeople('roster_too_large', { rows: MOST_ROWS, columns: MOST_COLUMNS, size: MOST_BYTES / 1000 });

export const filled = (cells: string[]) => cells.filter((cell) => cell.trim()).length;

function split(text: string, delimiter: string): { rows: Row[]; brokenRow?: number } {
  // A quote counts as one only right after the separator.
  const tight = text.replace(/ +"?/g, (found, at: number) =>
    found.endsWith('"') && text[at - 1] === delimiter ? '"' : found,
  );
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  const rows = data.map((cells, index) => ({ row: index + 1, cells })).filter(({ cells }) => filled(cells) > 0);
  return { rows, brokenRow: errors[0]?.row };
}

/** People put a space after the comma of "Lovelace, Ada", and spreadsheets put none between cells. */
function isLastCommaFirst({ cells }: Row): boolean {
  const [, given, ...more] = cells.filter((cell) => cell.trim() && !SUFFIX.test(cell.trim()));
  const allNames = cells.every((cell) => !cell.trim() || looksLikeName(tidyCell(cell)));
  return more.length === 0 && given?.startsWith(' ') !== false && allNames;
}

function separates(separator: string, rows: Row[]): boolean {
  const divided = rows.filter(({ cells }) => cells.length > 1);
  if (
    separator === ',' &&
    divided.filter(isLastCommaFirst).length * 2 > divided.length &&
    !divided.some(({ cells }) => isHeader(cells))
  )
    return false;
  return divided.length * 3 >= rows.length;
}

export function checkIsList(written: string): void {
  if (written.length > MOST_BYTES) throw tooLarge();
  if (/\0|^PK\p{Cc}|^%PDF|^\{\\rtf/u.test(written)) throw refusePeople('roster_not_text');
}

export function rowsOf(written: string): Row[] {
  checkIsList(written);
  const text = written.replace(/^\ufeff*("?sep=."?(\r\n?|\n))?/i, '').replace(/\r\n?/g, '\n');
  const separator = SEPARATORS.find((each) => separates(each, split(text, each).rows)) ?? '\t';
  const { rows, brokenRow } = split(text, separator);
  if (brokenRow !== undefined) throw refusePeople('roster_quote', { row: brokenRow + 1 });
  if (rows.length > MOST_ROWS || rows.some(({ cells }) => filled(cells.slice(MOST_COLUMNS)) > 0)) throw tooLarge();
  return rows.map(({ row, cells }) => ({ row, cells: cells.slice(0, MOST_COLUMNS) }));
}
