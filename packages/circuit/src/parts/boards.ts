import type { Datasheet, PinSpec } from '../physics/datasheet';
import { addPinDrivers } from '../physics/drives';
import { boardOutput } from '../physics/modules';
import type { ChipSpec, DiodeSpec, Physics, PinGroup } from '../physics/physics';
import type { PartDefinition } from './definition';
import { createShape, pinRow, pinsAt } from './shape';

const ANALOG = ['A0', 'A1', 'A2', 'A3', 'A4', 'A5'];
const GROUNDS = ['GND.1', 'GND.2', 'GND.3'];

const UNO = createShape(
  274,
  202,
  [
    ...pinRow('socket', ['A5.2', 'A4.2', 'AREF', 'GND.1', '13', '12', '11', '10', '9', '8'], 87, 9, 9.52),
    ...pinRow('socket', ['7', '6', '5', '4', '3', '2', '1', '0'], 189, 9, 9.5),
    ...pinRow('socket', ['IOREF', 'RESET', '3.3V', '5V', 'GND.2', 'GND.3', 'VIN'], 131, 191.5),
    ...pinRow('socket', ANALOG, 208, 191.5, 9.5),
  ],
  [GROUNDS, ['5V', 'IOREF'], ['A4', 'A4.2'], ['A5', 'A5.2']],
);

const NANO = createShape(
  170,
  67,
  [
    ...pinRow(
      'leg',
      ['12', '11', '10', '9', '8', '7', '6', '5', '4', '3', '2', 'GND.2', 'RESET.2', '0', '1'],
      19.7,
      4.8,
    ),
    ...pinRow('leg', ['13', '3.3V', 'AREF', ...ANALOG, 'A6', 'A7', '5V', 'RESET', 'GND.1', 'VIN'], 19.7, 62.4),
    // The programming header points up.
    ...pinsAt('post', {
      'GND.3': [154.1, 24],
      'RESET.3': [163.7, 24],
      '11.2': [154.1, 33.6],
      '13.2': [163.7, 33.6],
      '5V.2': [154.1, 43.2],
      '12.2': [163.7, 43.2],
    }),
  ],
  [GROUNDS, ['RESET', 'RESET.2', 'RESET.3'], ['5V', '5V.2'], ['11', '11.2'], ['12', '12.2'], ['13', '13.2']],
);

const IO = [...Array.from({ length: 14 }, (_, pin) => String(pin)), ...ANALOG];
const [D0_TO_D4, D5_TO_D13] = [IO.slice(0, 5), IO.slice(5, 14)];
/** From the ATmega328P's absolute ratings, and the notes to its DC characteristics. */
const GROUPS: PinGroup[] = [
  { pins: IO, gives: 0.2, takes: 0.2 },
  { pins: [...D0_TO_D4, ...ANALOG], gives: 0.15 },
  { pins: D5_TO_D13, gives: 0.15, takes: 0.1 },
  { pins: ANALOG, takes: 0.1 },
  { pins: D0_TO_D4, takes: 0.1 },
];
const GROUND = 'GND.1';
const OUTPUT_OHMS = 25;
const PULL_UP_OHMS = 35_000;
/** On USB power, VIN is fed backwards through the regulator. */
const BACK_FEED: DiodeSpec = { saturationAmps: 1e-12, ideality: 1, ohms: 0.2 };

function boardPhysics(analogOnly: string[]): Physics {
  const pins: Record<string, PinSpec> = {
    '5V': { role: 'source', optional: true, maxVolts: 5.5 },
    '3.3V': { role: 'source', optional: true, maxVolts: 3.6 },
    VIN: { role: 'source', optional: true, maxVolts: 20 },
    [GROUND]: { role: 'ground', optional: true },
    RESET: { role: 'digital-in', optional: true, maxVolts: 5.5 },
  };
  for (const pin of IO) pins[pin] = { role: 'io', optional: true, maxAmps: 0.04, maxVolts: 5.5 };
  for (const pin of ['AREF', ...analogOnly]) pins[pin] = { role: 'analog-in', optional: true, maxVolts: 5.5 };
  const datasheet: Datasheet = {
    pins,
    sources: [
      // The resistance is that of the USB cable and the fuse.
      { plus: '5V', minus: GROUND, volts: 5, ohms: 0.4, maxAmps: 0.5 },
      { plus: '3.3V', minus: GROUND, volts: 3.3, ohms: 2, maxAmps: 0.05 },
    ],
  };
  const chip: ChipSpec = {
    language: 'arduino',
    io: IO,
    analog: [...ANALOG, ...analogOnly],
    supply: '5V',
    ground: GROUND,
    reference: 'AREF',
    resets: ['RESET'],
    led: '13',
    volts: 5,
    minVolts: 2.7,
    fallsAt: 0.42,
    risesAt: 0.52,
    startUpMs: 65,
    groups: GROUPS,
  };
  return {
    chip,
    datasheet: () => datasheet,
    model(inside) {
      addPinDrivers(inside, chip, OUTPUT_OHMS, PULL_UP_OHMS);
      inside.resistor('5V', 'RESET', 10_000);
      inside.diode('5V', 'VIN', BACK_FEED);
    },
    behave: (live) => boardOutput(live, chip),
  };
}

export const uno: PartDefinition = {
  type: 'wokwi-arduino-uno',
  category: 'board',
  shelf: 'boards',
  idPrefix: 'uno',
  attrs: {},
  shape: () => UNO,
  physics: boardPhysics([]),
};

export const nano: PartDefinition = {
  type: 'wokwi-arduino-nano',
  category: 'board',
  shelf: 'boards',
  idPrefix: 'nano',
  attrs: {},
  shape: () => NANO,
  physics: boardPhysics(['A6', 'A7']),
};
