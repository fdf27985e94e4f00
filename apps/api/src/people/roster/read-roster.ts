import { LIMITS, lineSchema, type RosterPreview, type RosterRow } from '@benchroom/protocol';
import { nameKey } from '../../accounts/name-key';
import { refusePeople } from '../words';
import { isTurkishHeading } from './headings';
import { layoutOf, usualFill, widthOf } from './layout';
import { firstNameFirst, inNameCase, isGender, isMostlyTurkish, looksLikeName, tidyCell } from './names';
import { filled, type Row, rowsOf } from './table';

const nameSchema = lineSchema(LIMITS.text.name);
const NOT_A_NAME =
  /\b(total|average|points possible|roster|list|class|exported|generated|report|toplam|ortalama|sayisi|listesi|sinifi?|subesi|okulu|lisesi)\b/;
const MOST_TITLE_LINES = 3;

function nameIn({ cells }: Row, chosen: number[]): string {
  const parts = chosen.flatMap((column) => tidyCell(cells[column]) || []);
  const [given = '', last = ''] = parts;
  // A sheet may have the surname beside a name that is already whole.
  const whole = parts.length === 1 || given.endsWith(` ${last}`) || given.startsWith(`${last},`);
  return whole ? firstNameFirst(given) : parts.join(' ');
}

/** Without a header, a few lines that an empty one parts from a longer list are its title. */
function titleLines(body: Row[]): number {
  const gaps = body.flatMap(({ row }, index) => (row > (body[index - 1]?.row ?? row) + 1 ? index : []));
  const [gap = 0] = gaps;
  return gaps.length === 1 && gap <= MOST_TITLE_LINES && body.length > 2 * gap + 1 ? gap : 0;
}

/** The names in a list as a spreadsheet saves it or a person types it. What is not surely a name is shown as such. */
export function readRoster(text: string, columns?: number[]): Omit<RosterPreview, 'spellings'> {
  const { header, body, ...layout } = layoutOf(rowsOf(text));
  const chosen = columns ?? layout.chosen;
  const found = body.map((row) => ({ ...row, name: nameIn(row, chosen) })).filter(({ name }) => name);
  if (found.length === 0 && !columns) throw refusePeople('roster_empty');

  const turkish = header?.cells.some(isTurkishHeading) || isMostlyTurkish(found.map(({ name }) => name));
  const usual = usualFill(body);
  const titles = header ? 0 : titleLines(found);
  const seen = new Set<string>();

  function statusOf(name: string, cells: string[], index: number): RosterRow['status'] {
    const key = nameKey(name);
    const alone = !header && usual > 1 && filled(cells) === 1 && chosen.length < usual;
    // A number tells two children of one name apart.
    if (index < titles || alone || !looksLikeName(name.replace(/ \d{1,2}$/, '')) || NOT_A_NAME.test(key))
      return 'doubtful';
    if (isGender(name)) return 'doubtful';
    if (!nameSchema.safeParse(name).success) return 'unusable';
    if (seen.has(key)) return 'repeated';
    seen.add(key);
    return 'new';
  }

  const sample = (column: number) => body.find(({ cells }) => cells[column]?.trim())?.cells[column];
  return {
    rows: found.map(({ row, cells, name }, index) => ({
      row,
      name: inNameCase(name, turkish),
      status: statusOf(name, cells, index),
    })),
    columns: Array.from({ length: widthOf(body) }, (_, at) =>
      sample(at) ? tidyCell(header?.cells[at]) || tidyCell(sample(at)) : '',
    ),
    chosen,
  };
}
