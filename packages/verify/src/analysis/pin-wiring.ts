import type { PinRole } from '@benchroom/circuit';
import { type Device, isLoad, type Pin } from './devices';
import { boardPinsOf, islandOfPin } from './island';
import { devicesOn } from './routes';
import type { Survey } from './survey';

/** What can pass between a board pin and a part. A `reading` goes in; the others go out. */
export type Signal = 'level' | 'servo' | 'sda' | 'scl' | 'reading';

const SIGNAL_OF_ROLE: Partial<Record<PinRole, Signal>> = {
  supply: 'level',
  ground: 'level',
  'digital-in': 'level',
  'analog-in': 'level',
  'one-wire': 'level',
  'servo-signal': 'servo',
  sda: 'sda',
  scl: 'scl',
  'digital-out': 'reading',
  'analog-out': 'reading',
};

/** What one board pin is wired to. */
export interface PinWiring {
  pin: Pin;
  /** What the parts on it could use it for. Any one of these gives the wire a purpose. */
  needs: Set<Signal>;
  /** The lights, inputs and modules on it, and then the resistors. */
  devices: Device[];
  /** The modules' pins on it. */
  modulePins: Pin[];
  /** The other board pins that its parts lead to. */
  partners: Pin[];
  /** Nothing at all is on it. */
  empty: boolean;
  /** An unknown part is on it, so no guess about it is safe. */
  murky: boolean;
}

export function wiringOf(survey: Survey, pin: Pin): PinWiring {
  const own = survey.at(pin.net);
  const island = islandOfPin(survey, pin);
  const { inner, shores, links } = island;
  const junctions = [...inner, ...shores].filter(({ level }) => !level);
  const near = junctions.filter((junction) => junction === own || junction.io.length === 0);
  const modulePins = near.flatMap(({ pins }) => pins.filter(({ device }) => device.sheet.supply));
  const working = links.filter((link) => isLoad(link) || link.device.isVariable);
  const needs = [
    ...modulePins.flatMap(({ spec }) => SIGNAL_OF_ROLE[spec.role] ?? []),
    ...working.map((link): Signal => (isLoad(link) ? 'level' : 'reading')),
  ];
  return {
    pin,
    needs: new Set(needs),
    devices: [...new Set([...modulePins.map(({ device }) => device), ...devicesOn([...working, ...links])])],
    modulePins,
    partners: boardPinsOf({ ...island, shores: shores.filter(({ level }) => !level) }).filter((other) => other !== pin),
    empty: own.pins.length === 1 && !own.stranger,
    murky: junctions.some(({ stranger }) => stranger),
  };
}

/** In the order of the board's pins. */
export function pinWirings(survey: Survey): PinWiring[] {
  const pins = survey.board?.pins.filter((pin) => survey.at(pin.net).io.includes(pin)) ?? [];
  return pins.map((pin) => wiringOf(survey, pin));
}
