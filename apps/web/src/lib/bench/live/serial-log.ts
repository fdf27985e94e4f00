const KEPT = { lines: 300, characters: 12_000, series: 6, lineLength: 200 };

/** Adds to what the board has printed, and forgets the oldest of it. */
export function appendSerial(log: string, printed: string): string {
  const text = (log + printed.replaceAll('\r', '')).slice(-KEPT.characters).replace(/^\p{Surrogate}/u, '');
  return text.split('\n').slice(-KEPT.lines).join('\n');
}

export interface Series {
  /** Empty where the sketch printed a bare number. */
  name: string;
  /** One for each line that holds numbers; null where that line lacks this one. */
  values: (number | null)[];
}

// A number that is not the end of a word such as A0, with the name before its `:` or `=` if it has one.
const READING = /(?:(?<![\p{L}\d_])(\p{L}[\p{L}\d_]*)\s*[:=]\s*)?(?<![\p{L}\d_.])(-?\d+(?:\.\d+)?)/gu;

/** Reads `12 34`, `12,34` and `light:12 dark:34` as Arduino's plotter does, and `Distance: 12 cm` too. */
export function seriesOf(log: string): Series[] {
  // The last line is still being printed, and in a full log the first has lost its start.
  const lines = log.split('\n').slice(log.length >= KEPT.characters - 1 ? 1 : 0, -1);
  const rows = lines.map((line) => [...line.slice(0, KEPT.lineLength).matchAll(READING)]).filter((row) => row.length);
  const series = new Map<string | number, Series>();
  rows.forEach((row, index) => {
    row.forEach(([, name, number], place) => {
      const key = name ?? place;
      if (!series.has(key) && series.size < KEPT.series) {
        series.set(key, { name: name ?? '', values: rows.map(() => null) });
      }
      series.get(key)?.values.splice(index, 1, Number(number));
    });
  });
  return [...series.values()];
}
