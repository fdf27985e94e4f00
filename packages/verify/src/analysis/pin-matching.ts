import { did, type Observed, type PinUse } from '../firmware/observed';
import type { Analysis } from './analysis';
import type { PinWiring, Signal } from './pin-wiring';

/** A Pico's own LED is on no pin that takes a wire. */
export const BUILT_IN_LED = '13';
const WRITES: PinUse[] = ['written', 'driven-high', 'tone', 'pulsed'];

/** What the firmware uses a pin for. */
export function signalsOf(observed: Observed, { pin }: PinWiring): Signal[] {
  for (const special of ['servo', 'sda', 'scl'] as const) if (did(observed, pin, special)) return [special];
  if (did(observed, pin, 'serial')) return [];
  const drives = did(observed, pin, 'output', 'written');
  const reads = did(observed, pin, 'read', 'analog-read');
  const servo = did(observed, pin, 'pulsed') ? ['servo' as const] : [];
  return [...(drives ? ['level' as const] : []), ...servo, ...(reads ? ['reading' as const] : [])];
}

/** Whether the firmware does with the pin something that the parts on it could be there for. */
export function isServed(observed: Observed, wiring: PinWiring): boolean {
  const { pin, needs } = wiring;
  const signals = signalsOf(observed, wiring);
  if (signals.some((signal) => needs.has(signal))) return true;
  if (needs.has('reading') && did(observed, pin, 'port-read')) return true;
  // A row of keys is driven, so that its columns can be read.
  const isScanned = wiring.partners.some((other) => did(observed, other, 'read', 'analog-read'));
  if (needs.has('reading') && signals.includes('level') && isScanned) return true;
  // Pulses can be made by hand, and a pin can be pulled up where it was meant to be driven.
  const handMade = signals.includes('level') && !needs.has('reading');
  return handMade || (needs.has('level') && signals.length === 0 && did(observed, pin, 'pull-up'));
}

/** The firmware counts on a pin that it has not set up for the job, which is a slip whatever else is true. */
export function isHalfUsed(observed: Observed, { pin }: PinWiring, signal: Signal): boolean {
  if (signal === 'level') return !did(observed, pin, 'output');
  return signal !== 'reading' || !did(observed, pin, 'pull-up', 'pull-down', 'output');
}

/** The pin is set up for the job, and then nothing is done with it. */
export function isOnlySetUp(observed: Observed, wiring: PinWiring, signal: Signal): boolean {
  if (signal === 'level') return did(observed, wiring.pin, 'output') && !did(observed, wiring.pin, ...WRITES);
  if (signal === 'reading') return !isServed(observed, wiring) && did(observed, wiring.pin, 'set-up', 'pull-up');
  return !did(observed, wiring.pin, signal);
}

/** An empty analog pin that seeds `random`, or is read only a few times in a sketch that does, is read for its noise. */
export function isNoiseSource(observed: Observed, { pin, empty }: PinWiring): boolean {
  const count = observed.reads.reduce((sum, read) => sum + (read.pin === pin.name ? read.count : 0), 0);
  return (
    empty &&
    observed.called.has('randomSeed') &&
    did(observed, pin, 'analog-read') &&
    (count <= 2 || did(observed, pin, 'seed'))
  );
}

/** An empty pin that the firmware switches on, when no wire on the board has anything to be switched. */
export function lonelyOutput({ observed, wirings }: Analysis): PinWiring | undefined {
  if (!observed || wirings.some(({ needs, murky }) => murky || needs.has('level') || needs.has('servo')))
    return undefined;
  return wirings.find((wiring) => switchesNothing(observed, wiring));
}

export function switchesNothing(observed: Observed, { pin, empty }: PinWiring): boolean {
  return empty && pin.name !== BUILT_IN_LED && did(observed, pin, 'driven-high') && !did(observed, pin, 'serial');
}

/** An empty pin that the firmware reads, and so the likely place for a signal wire that is missing. */
export function lonelyInput({ observed, wirings }: Analysis): PinWiring | undefined {
  if (!observed) return undefined;
  return wirings.find(
    (wiring) =>
      wiring.empty &&
      did(observed, wiring.pin, 'read', 'analog-read') &&
      !did(observed, wiring.pin, 'output') &&
      !isNoiseSource(observed, wiring),
  );
}
