const PREFIX = 'unsent/';

interface Place {
  personId: string;
  benchId: string;
}

const prefixOf = ({ personId, benchId }: Place) => `${PREFIX}${personId}/${benchId}/`;

function keysUnder(storage: Storage, prefix: string): string[] {
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
  return keys.filter((key) => key.startsWith(prefix));
}

/**
 * Work that the server has not confirmed, kept on the device under one person and one bench.
 * localStorage writes at once, so even a reload in the same instant loses nothing.
 */
export class Drawer<Item> {
  private readonly unkept = new Set<string>();
  private readonly prefix: string;

  constructor(
    private readonly storage: Storage,
    ...path: [personId: string, benchId: string, kind: string]
  ) {
    this.prefix = `${PREFIX}${path.join('/')}/`;
  }

  /** The device refused a write, so some work is in memory only. */
  get full(): boolean {
    return this.unkept.size > 0;
  }

  entries(): [string, Item][] {
    return keysUnder(this.storage, this.prefix).map((key) => [
      key.slice(this.prefix.length),
      JSON.parse(this.storage.getItem(key) ?? 'null') as Item,
    ]);
  }

  put(name: string, item: Item): void {
    try {
      this.storage.setItem(this.prefix + name, JSON.stringify(item));
      this.unkept.delete(name);
    } catch {
      this.unkept.add(name);
    }
  }

  remove(name: string): void {
    this.storage.removeItem(this.prefix + name);
    this.unkept.delete(name);
  }
}

/** Files all that waits under one person and bench under others, as after a split or a merge. */
export function moveWork(storage: Storage, from: Place, to: Place): void {
  const [before, after] = [prefixOf(from), prefixOf(to)];
  for (const key of keysUnder(storage, before)) {
    const item = storage.getItem(key) ?? 'null';
    // First, so that a full device has room for it.
    storage.removeItem(key);
    storage.setItem(after + key.slice(before.length), item);
  }
}

/** The benches on which this person has work waiting on this device. An edit that was refused is only a message. */
export function unsentWork(personId: string): string[] {
  const isRefused = (key: string) =>
    key.split('/')[3] === 'dropped' && 'refusal' in (JSON.parse(localStorage.getItem(key) ?? '{}') as object);
  const waiting = keysUnder(localStorage, `${PREFIX}${personId}/`).filter((key) => !isRefused(key));
  return [...new Set(waiting.map((key) => key.split('/')[2] ?? ''))];
}

/** Leaves nothing of this person behind. A classmate's waiting work stays theirs. */
export function forgetDevice(personId: string): void {
  for (const key of keysUnder(localStorage, `${PREFIX}${personId}/`)) localStorage.removeItem(key);
}
