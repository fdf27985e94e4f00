export type Change = (text: string, path: readonly string[]) => string;

/** A copy with every string changed, and perhaps every key. A path leaves out the places in lists. */
export function mapText<Value>(value: Value, change: Change, changeKey: Change = (key) => key): Value {
  const walk = (inner: unknown, path: string[]): unknown => {
    if (typeof inner === 'string') return change(inner, path);
    if (Array.isArray(inner)) return inner.map((item) => walk(item, path));
    if (typeof inner !== 'object' || inner === null) return inner;
    return Object.fromEntries(
      Object.entries(inner).map(([key, item]) => [changeKey(key, path), walk(item, [...path, key])]),
    );
  };
  return walk(value, []) as Value;
}
