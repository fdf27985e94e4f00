/** What a date field and a time field hold, on this device's clock. */
export interface DueFields {
  date: string;
  time: string;
}

const END_OF_DAY = '23:59';
const two = (number: number) => String(number).padStart(2, '0');

export function fieldsOf(due: number | null): DueFields {
  if (due === null) return { date: '', time: END_OF_DAY };
  const at = new Date(due);
  return {
    date: `${at.getFullYear()}-${two(at.getMonth() + 1)}-${two(at.getDate())}`,
    time: `${two(at.getHours())}:${two(at.getMinutes())}`,
  };
}

/** The end of the chosen minute, so that 23:59 lasts until midnight. A time that the clocks skip is a problem. */
export function dueOf({ date, time }: DueFields): { due: number | null } | { problem: 'year' | 'skipped' } {
  if (!date) return { due: null };
  if (!/^20\d\d-/.test(date)) return { problem: 'year' };
  const due = new Date(`${date}T${time || END_OF_DAY}:59.999`).getTime();
  return fieldsOf(due).time === (time || END_OF_DAY) ? { due } : { problem: 'skipped' };
}
