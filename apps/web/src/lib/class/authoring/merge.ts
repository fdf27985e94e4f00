import { ownValue } from '@benchroom/circuit';
import type { Draft } from '@benchroom/protocol/lesson-format';
import { dequal } from 'dequal';
import { diff3Merge } from 'node-diff3';

type Table = Record<string, unknown>;
type Sides<Value> = [base: Value, mine: Value, theirs: Value];

const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const wordsIn = (text: string) => text.match(/\s+|\S+/g) ?? [];
const linesIn = (text: string) => text.match(/.*\n|.+/g) ?? [];
const hasWords = (path: string[]): path is ['steps' | 'checks'] => ['steps', 'checks'].includes(path.join('/'));
/** Comparing is quadratic in the worst case, so a longer text is not looked into. */
const MOST_PIECES = 3000;

/** Joins two teachers' changes to one draft. Where both wrote in one place, both wordings stay and `clashed` is set. */
export function mergeDrafts(...drafts: Sides<Draft>): { draft: Draft; clashed: boolean } {
  let clashed = false;

  function both(mine: string, theirs: string, between: string): string {
    if (mine && theirs) clashed = true;
    return [mine, theirs].filter(Boolean).join(between);
  }

  function mergeText(texts: Sides<string>, isCode: boolean): string {
    const [base = [], mine = [], theirs = []] = texts.map(isCode ? linesIn : wordsIn);
    const between = isCode ? '\n' : ' / ';
    if (Math.max(base.length, mine.length, theirs.length) > MOST_PIECES) return both(texts[1], texts[2], between);
    return diff3Merge(mine, base, theirs)
      .map(({ ok = [], conflict }) =>
        conflict ? both(conflict.a.join(''), conflict.b.join(''), between) : ok.join(''),
      )
      .join('');
  }

  /** A step or check counts as changed when its words are, so that it outlives a removal by the other. */
  function isReworded(draft: Draft, list: 'steps' | 'checks', id: string): boolean {
    const wordsOf = ({ words }: Draft) => Object.values(words).map((written) => ownValue<unknown>(written[list], id));
    return !dequal(wordsOf(draft), wordsOf(drafts[0]));
  }

  function mergeList(lists: Sides<unknown[]>, path: string[]): unknown[] {
    const keyOf = (item: unknown) =>
      path.length === 1 && isTable(item) ? String(item.id ?? item.role) : JSON.stringify(item);
    const [base, mine, theirs] = lists.map((list) => new Map(list.map((item) => [keyOf(item), item]))) as Sides<
      Map<string, unknown>
    >;
    const orderOf = (side: typeof base, among: typeof base) => [...side.keys()].filter((key) => among.has(key));
    const [leading, other] = dequal(orderOf(mine, base), orderOf(base, mine)) ? [theirs, mine] : [mine, theirs];
    const order = [...leading.keys()];
    let place = 0;
    for (const key of other.keys()) {
      if (!order.includes(key)) order.splice(place, 0, key);
      place = order.indexOf(key) + 1;
    }
    return order.flatMap((key) => {
      const item = merge([base.get(key), mine.get(key), theirs.get(key)], [...path, key]);
      if (item !== undefined) return [item];
      const keeper = mine.has(key) ? drafts[1] : drafts[2];
      return hasWords(path) && isReworded(keeper, path[0], key) ? [base.get(key)] : [];
    });
  }

  function merge([base, mine, theirs]: Sides<unknown>, path: string[]): unknown {
    if (dequal(mine, theirs)) return mine;
    if (!hasWords(path) && dequal(mine, base)) return theirs;
    if (!hasWords(path) && dequal(theirs, base)) return mine;
    if (mine === undefined || theirs === undefined) return mine ?? theirs;
    if (Array.isArray(mine) && Array.isArray(theirs))
      return mergeList([Array.isArray(base) ? base : [], mine, theirs], path);
    if (isTable(mine) && isTable(theirs)) {
      const tables = [isTable(base) ? base : {}, mine, theirs];
      const entries = Object.keys({ ...theirs, ...mine }).map((key) => {
        const values = tables.map((table) => ownValue(table, key)) as Sides<unknown>;
        return [key, merge(values, [...path, key])] as const;
      });
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    if (typeof mine === 'string' && typeof theirs === 'string' && (path[0] === 'words' || path[0] === 'starter'))
      return mergeText([typeof base === 'string' ? base : '', mine, theirs], path[0] === 'starter');
    clashed = true;
    return mine;
  }

  const draft = merge(drafts, []) as Draft;
  return { draft, clashed };
}
