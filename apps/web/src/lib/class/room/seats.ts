import { type Mistake, type Seat, seatsOf, type Tile, TILE_STATES, type TileBench } from '@benchroom/protocol';
import { type Locale, nameOrder } from '@benchroom/words';

export type SeatAtBench = Seat & { bench: TileBench };
export const hasBench = (seat: Seat): seat is SeatAtBench => seat.bench !== null;

export const nameOf = ({ students }: Seat) => students.map(({ name }) => name).join(' & ');
export const headCount = (seats: readonly Seat[]) => seats.reduce((sum, { students }) => sum + students.length, 0);

const isSame = (a: Seat, b: Seat) =>
  a.bench === b.bench && a.state === b.state && a.online === b.online && nameOf(a) === nameOf(b);

/** Gives a `seatsOf` that returns the same object for a seat that has not changed, so that its tile is left alone. */
export function steadySeats(): (tiles: readonly Tile[]) => Seat[] {
  let known = new Map<string, Seat>();
  return (tiles) => {
    const seats = seatsOf(tiles).map((seat) => {
      const before = known.get(seat.id);
      return before && isSame(before, seat) ? before : seat;
    });
    known = new Map(seats.map((seat) => [seat.id, seat]));
    return seats;
  };
}

export const ORDERS = ['name', 'need', 'behind', 'ahead'] as const;
export type Order = (typeof ORDERS)[number];

const shareDone = ({ bench }: Seat) => (bench?.steps ? bench.stepsDone / bench.steps : -1);
const queuedAt = ({ bench }: Seat) => bench?.stuck?.since ?? Number.MAX_SAFE_INTEGER;

const COMPARE: Record<Order, (a: Seat, b: Seat) => number> = {
  name: () => 0,
  need: (a, b) => queuedAt(a) - queuedAt(b) || TILE_STATES.indexOf(a.state) - TILE_STATES.indexOf(b.state),
  // Those with no lesson open are neither behind nor ahead, and come last.
  behind: (a, b) => Number(shareDone(a) < 0) - Number(shareDone(b) < 0) || shareDone(a) - shareDone(b),
  ahead: (a, b) => shareDone(b) - shareDone(a),
};

/** Ties go by name, in the reader's alphabet. */
export function sorted(seats: readonly Seat[], order: Order, locale: Locale): Seat[] {
  const compare = nameOrder(locale);
  return seats
    .map((seat) => ({ seat, name: nameOf(seat) }))
    .sort((a, b) => COMPARE[order](a.seat, b.seat) || compare(a.name, b.name))
    .map(({ seat }) => seat);
}

/** Without case or accents, so that "isik" finds Işık on any keyboard. */
const plain = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ı', 'i');

export const isNamed = (seat: Seat, search: string) => plain(nameOf(seat)).includes(plain(search.trim()));

export interface MistakeGroup extends Mistake {
  seats: SeatAtBench[];
}

/** The mistakes that stand on several benches of students who are here, the commonest first. */
export function commonMistakes(seats: readonly Seat[]): MistakeGroup[] {
  const groups = new Map<string, MistakeGroup>();
  for (const seat of seats.filter(hasBench).filter(({ online }) => online)) {
    for (const mistake of seat.bench.mistakes) {
      const group = groups.get(mistake.key) ?? { ...mistake, seats: [] };
      groups.set(mistake.key, group);
      group.seats.push(seat);
    }
  }
  return [...groups.values()]
    .filter((group) => group.seats.length > 1)
    .sort((a, b) => headCount(b.seats) - headCount(a.seats) || a.key.localeCompare(b.key));
}

/** A fault's name, with the kind of part that has it. */
export const labelOf = ({ title, part }: Mistake) => (part ? `${title} (${part})` : title);
