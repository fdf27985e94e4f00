import { isHeader, type NamePart, partUnder } from './headings';
import { isGender, looksLikeName, tidyCell } from './names';
import { filled, type Row } from './table';

/** Where the names are in a table. */
export interface Layout {
  header?: Row;
  body: Row[];
  /** The columns that make a name, in the order of its parts. */
  chosen: number[];
}

const MOST_TITLE_ROWS = 30;

const valuesIn = (rows: Row[], column: number) => rows.flatMap(({ cells }) => tidyCell(cells[column]) || []);
const mostly = <Item>(items: Item[], is: (item: Item) => boolean) => items.filter(is).length * 2 > items.length;
const hasNames = (rows: Row[], column: number) => mostly(valuesIn(rows, column), looksLikeName);
export const widthOf = (rows: Row[]) => Math.max(0, ...rows.map(({ cells }) => cells.length));

/** How many cells a student's row usually fills. */
export function usualFill(rows: Row[]): number {
  return rows.map(({ cells }) => filled(cells)).sort((a, b) => a - b)[Math.floor(rows.length / 2)] ?? 0;
}

/** The fullest of the rows that have a name's heading, since a title may say "Students" too. */
function headerAmong(rows: Row[]): Row | undefined {
  return rows
    .slice(0, MOST_TITLE_ROWS)
    .filter(({ cells }) => isHeader(cells))
    .sort((a, b) => filled(b.cells) - filled(a.cells))[0];
}

function chosenByHeader(header: Row, body: Row[]): number[] {
  const parts = header.cells.map((cell) => partUnder(tidyCell(cell)));
  const under = (part: NamePart) =>
    parts.flatMap((found, column) => (found === part && hasNames(body, column) ? column : [])).slice(0, 1);
  const [first, last, whole] = [under('first'), under('last'), [...under('whole'), ...under('student')].slice(0, 1)];
  if (first.length && last.length) return [...first, ...under('middle'), ...last];
  // Beside a surname, "Name" is the first name.
  if (last.length) return [...whole, ...under('middle'), ...last];
  return whole.length ? whole : first;
}

/** Names differ from row to row, unlike a class, a gender or a grade. */
function isVaried(rows: Row[], column: number): boolean {
  const values = valuesIn(rows, column);
  return (
    values.length * 2 > rows.length &&
    new Set(values).size * 2 > values.length &&
    mostly(values, (value) => value.length > 1 && !isGender(value))
  );
}

function chosenByContent(body: Row[]): number[] {
  const named = Array.from({ length: widthOf(body) }, (_, column) => column).filter((at) => hasNames(body, at));
  const [first = named[0] ?? 0, second] = named.filter((column) => isVaried(body, column));
  if (second !== first + 1) return [first];
  const isOneWord = (column: number) => mostly(valuesIn(body, column), (value) => !value.includes(' '));
  return isOneWord(first) || isOneWord(second) ? [first, second] : [first];
}

/** Headings that are not known still show, by being words above numbers or addresses. */
function unknownHeader(rows: Row[]): Row | undefined {
  const usual = usualFill(rows);
  const top = rows.find(({ cells }) => filled(cells) >= usual);
  const below = rows.filter(({ row }) => top && row > top.row);
  const heads = (cell: string, column: number) => {
    const values = valuesIn(below, column);
    return !/[\d@]/.test(cell) && cell.trim() && mostly(values, (value) => /[\d@]/.test(value));
  };
  return top?.cells.some(heads) ? top : undefined;
}

export function layoutOf(rows: Row[]): Layout {
  const [only] = rows;
  const known = headerAmong(rows);
  // One line of several names.
  if (only && rows.length === 1 && !known && filled(only.cells) > 2) {
    const names = only.cells.filter((cell) => cell.trim());
    if (names.map((cell) => tidyCell(cell)).every(looksLikeName))
      return { body: names.map((cell) => ({ row: only.row, cells: [cell] })), chosen: [0] };
  }
  const header = known ?? unknownHeader(rows);
  // A printed list has its header again on each page.
  const repeats = (cells: string[]) => isHeader(cells.filter((_, at) => partUnder(tidyCell(known?.cells[at]))));
  const body = rows.filter(({ row, cells }) => row > (header?.row ?? 0) && !repeats(cells));
  const byHeader = known ? chosenByHeader(known, body) : [];
  return { header, body, chosen: byHeader.length ? byHeader : chosenByContent(body) };
}
