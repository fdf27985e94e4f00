import type { Command } from '../bench/command';
import type { Datasheet, PinSpec } from '../physics/datasheet';
import { addPinDrivers } from '../physics/drives';
import { boardOutput } from '../physics/modules';
import type { ChipSpec, DiodeSpec, Physics } from '../physics/physics';
import type { PartDefinition } from './definition';
import { createShape, PITCH, pinColumn } from './shape';

/** From the USB socket downwards. */
const LEFT = 'GP0 GP1 GND.1 GP2 GP3 GP4 GP5 GND.2 GP6 GP7 GP8 GP9 GND.3 GP10 GP11 GP12 GP13 GND.4 GP14 GP15'.split(' ');
const RIGHT =
  'VBUS VSYS GND.8 3V3_EN 3V3 ADC_VREF GP28 GND.7 GP27 GP26 RUN GP22 GND.6 GP21 GP20 GP19 GP18 GND.5 GP17 GP16'.split(
    ' ',
  );
const HEADER = [...LEFT, ...RIGHT];
const GROUND = 'GND.1';

const SHAPE = createShape(
  79,
  199.4,
  [...pinColumn('leg', LEFT, 6, 12.85), ...pinColumn('leg', RIGHT, 6 + 7 * PITCH, 12.85)],
  [HEADER.filter((pin) => pin.startsWith('GND'))],
);

/** GP23 to GP25 stay on the board. */
const IO = Array.from({ length: 29 }, (_, pin) => `GP${pin}`);

const CHIP: ChipSpec = {
  language: 'python',
  io: IO,
  analog: ['GP26', 'GP27', 'GP28'],
  supply: '3V3',
  ground: GROUND,
  reference: 'ADC_VREF',
  resets: ['RUN', '3V3_EN'],
  led: 'GP25',
  volts: 3.3,
  minVolts: 1.8,
  fallsAt: 0.38,
  risesAt: 0.46,
  startUpMs: 50,
  groups: [{ pins: IO, gives: 0.05, takes: 0.05 }],
};

const OUTPUT_OHMS = 40;
const PULL_OHMS = 60_000;
/** The RP2040's absolute maximum: half a volt above its supply. */
const MAX_VOLTS = 3.8;
/** Its strongest drive setting is 12 mA. The datasheet names no limit for one pin. */
const PIN_AMPS = 0.016;
const SCHOTTKY: DiodeSpec = { saturationAmps: 1e-6, ideality: 1, ohms: 0.1 };

const IO_PIN: PinSpec = { role: 'io', optional: true, maxAmps: PIN_AMPS, maxVolts: MAX_VOLTS };
const DATASHEET: Datasheet = {
  pins: {
    '3V3': { role: 'source', optional: true, maxVolts: MAX_VOLTS },
    VBUS: { role: 'source', optional: true, maxVolts: 5.5 },
    VSYS: { role: 'source', optional: true, maxVolts: 5.5 },
    ADC_VREF: { role: 'source', optional: true, maxVolts: MAX_VOLTS },
    [GROUND]: { role: 'ground', optional: true },
    RUN: { role: 'digital-in', optional: true, maxVolts: MAX_VOLTS },
    '3V3_EN': { role: 'digital-in', optional: true, maxVolts: 5.5 },
    ...Object.fromEntries(CHIP.io.filter((pin) => HEADER.includes(pin)).map((pin) => [pin, IO_PIN])),
  },
  sources: [
    { plus: '3V3', minus: GROUND, volts: 3.3, ohms: 0.2, maxAmps: 0.3 },
    { plus: 'VBUS', minus: GROUND, volts: 5, ohms: 0.4, maxAmps: 0.5 },
    // The reference is the 3.3 V behind a filter.
    { plus: 'ADC_VREF', minus: GROUND, volts: 3.3, ohms: 200, maxAmps: 0.01 },
  ],
};

const physics: Physics = {
  chip: CHIP,
  datasheet: () => DATASHEET,
  model(inside) {
    addPinDrivers(inside, CHIP, OUTPUT_OHMS, PULL_OHMS);
    inside.diode('VBUS', 'VSYS', SCHOTTKY);
    inside.resistor('3V3', 'RUN', 50_000);
    inside.resistor('VSYS', '3V3_EN', 100_000);
  },
  behave: (live) => boardOutput(live, CHIP),
};

export const pico: PartDefinition = {
  type: 'wokwi-pi-pico',
  category: 'board',
  shelf: 'boards',
  idPrefix: 'pico',
  attrs: {},
  shape: () => SHAPE,
  physics,
};

/** Wokwi's other name for it. */
export const picoBoard: PartDefinition = { ...pico, type: 'board-pi-pico', shelf: null };

/** The same pins. Its radio is not simulated. */
export const picoW: PartDefinition = { ...pico, type: 'board-pi-pico-w', shelf: null };

const seatedIn = (pins: string[], row: string) => pins.map((pin, index) => [pin, `bb1:${index + 1}${row}`] as const);

/** A long breadboard, `bb1`, with a Pico in its first twenty columns and the USB socket to the left. */
export const PICO_ON_BREADBOARD: readonly Command[] = [
  { do: 'place_part', part: 'bb1', type: 'wokwi-breadboard', x: 0, y: 0 },
  {
    do: 'place_part',
    part: 'pico',
    type: pico.type,
    rotate: 270,
    leads: Object.fromEntries([...seatedIn(LEFT, 'b.h'), ...seatedIn(RIGHT, 't.c')]),
  },
];
