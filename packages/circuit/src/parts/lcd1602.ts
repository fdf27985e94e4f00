import type { PathSpec, PinSpec } from '../physics/datasheet';
import { Hd44780 } from '../physics/hd44780';
import { brightnessOf, ledOf } from '../physics/light';
import { POWER_PINS, supplyOf, whilePowered } from '../physics/modules';
import type { DiodeSpec, Live, Physics, Settings } from '../physics/physics';
import { clamp } from '../physics/values';
import { choice } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinColumn, pinRow } from './shape';

const DATA = ['D0', 'D1', 'D2', 'D3', 'D4', 'D5', 'D6', 'D7'];

const PARALLEL = createShape(
  302,
  136,
  pinRow('leg', ['VSS', 'VDD', 'V0', 'RS', 'RW', 'E', ...DATA, 'A', 'K'], 32, 131),
);
const I2C = createShape(302, 136, pinColumn('leg', ['GND', 'VCC', 'SDA', 'SCL'], 4, 32));

/** What the jumpers of a PCF8574 or a PCF8574A backpack can select, besides the usual 0x27. */
const OTHER_ADDRESSES = [0x20, 0x38]
  .flatMap((base) => Array.from({ length: 8 }, (_, index) => `0x${(base + index).toString(16)}`))
  .filter((address) => address !== '0x27');

const BACKLIGHT: PathSpec = { kind: 'light', from: 'A', to: 'K', polarised: true, maxAmps: 0.04 };
/** The module has a resistor in series with it. */
const BACKLIGHT_LED: DiodeSpec = { ...ledOf('white'), ohms: 110 };
const PULL_UP_OHMS = 40_000;
const OUTPUT_OHMS = 500;
/** The text shows from this far below the supply on V0, and is at its darkest from this far. */
const FAINTEST_VOLTS = 2.8;
const DARKEST_VOLTS = 4;

/** The controller, which starts afresh each time that the power goes. */
function controllerOf(live: Live): { chip: Hd44780 } {
  const holder = { chip: new Hd44780() };
  live.watch(
    (state) => state.powered(live.id),
    () => (holder.chip = new Hd44780()),
  );
  return holder;
}

function contrastOf(live: Live): number {
  const [supply, knob] = [`${live.id}:VDD`, `${live.id}:V0`];
  // Wokwi's diagrams leave V0 loose, and their text is shown all the same.
  const volts = live.mean((state) => state.across(supply, knob) ?? DARKEST_VOLTS);
  return clamp((volts - FAINTEST_VOLTS) / (DARKEST_VOLTS - FAINTEST_VOLTS), 0, 1);
}

const parallelPhysics: Physics = {
  datasheet() {
    const input = (optional: boolean): PinSpec => ({ role: 'digital-in', optional, maxVolts: 5.5 });
    return {
      pins: {
        VSS: { role: 'ground' },
        VDD: { role: 'supply' },
        V0: { role: 'analog-in', optional: true, setsContrast: true },
        RS: input(false),
        RW: { ...input(false), usuallyGrounded: true },
        E: input(false),
        ...Object.fromEntries(DATA.map((pin, bit) => [pin, input(bit < 4)])),
        A: { role: 'anode', optional: true },
        K: { role: 'cathode', optional: true },
      },
      supply: { plus: 'VDD', minus: 'VSS', minVolts: 4, maxVolts: 5.5, amps: 0.0012, peakAmps: 0.0012 },
      paths: [BACKLIGHT],
    };
  },
  model(inside) {
    // The data pins that the controller holds low while it is being read.
    const zeros = inside.control('zeros');
    for (const pin of ['RS', 'RW', ...DATA]) inside.resistor('VDD', pin, whilePowered(inside, PULL_UP_OHMS));
    for (const [bit, pin] of DATA.entries()) {
      inside.resistor(
        pin,
        'VSS',
        whilePowered(inside, OUTPUT_OHMS, () => ((zeros.value >> bit) & 1) === 1),
      );
    }
    inside.diode('A', 'K', BACKLIGHT_LED);
  },
  behave(live) {
    const controller = controllerOf(live);
    const setZeros = live.control('zeros');
    const [rs, rw] = [live.listen('RS'), live.listen('RW')];
    const lines = DATA.map((pin) => live.listen(pin));
    live.listen('E', (high) => {
      if (!high && live.powered) {
        const data = lines.reduce((byte, line, bit) => byte | (Number(line.high) << bit), 0);
        controller.chip.strobe({ rs: rs.high, rw: rw.high, data });
      }
      setZeros(high && rw.high ? ~controller.chip.read(rs.high) & 0xff : 0);
    });
    return () => ({
      kind: 'lcd',
      powered: live.powered,
      ...controller.chip.screen(),
      backlight: brightnessOf(live, BACKLIGHT),
      contrast: live.powered ? contrastOf(live) : 0,
    });
  },
};

/** How the usual backpack wires the PCF8574's port. D4 to D7 are its upper half. */
const PORT = { rs: 0x01, rw: 0x02, enable: 0x04, backlight: 0x08, data: 0xf0 };

/** The upper three bits of the instruction with which every start begins. */
const SET_FUNCTION = 0x20;

const i2cPhysics: Physics = {
  datasheet: () => ({
    pins: { ...POWER_PINS, SDA: { role: 'sda', maxVolts: 5.5 }, SCL: { role: 'scl', maxVolts: 5.5 } },
    supply: supplyOf(4, 5.5, 0.025),
  }),
  model(inside) {
    for (const pin of ['SDA', 'SCL']) inside.resistor('VCC', pin, whilePowered(inside, 4700));
  },
  behave(live, attrs) {
    const controller = controllerOf(live);
    let port = 0xff;
    live.watch(
      (state) => state.powered(live.id),
      () => (port = 0xff),
    );
    let isStarted = false;
    const has = (bit: number) => (port & bit) !== 0;
    function noteStart(isText: boolean, data: number): void {
      isStarted = !isText && (data & 0xe0) === SET_FUNCTION;
      if (isStarted) live.withdraw('lcd-not-started');
      else if (isText) live.complain('SDA', 'lcd-not-started', 0);
    }
    live.joinI2c({
      sda: 'SDA',
      scl: 'SCL',
      address: attrs.number('i2cAddress'),
      write(byte) {
        // D0 to D3 are loose, and so high.
        if (has(PORT.enable) && !(byte & PORT.enable)) {
          const [rs, rw, data] = [has(PORT.rs), has(PORT.rw), port | (~PORT.data & 0xff)];
          controller.chip.strobe({ rs, rw, data });
          if (!rw && !isStarted) noteStart(rs, data);
        }
        port = byte;
      },
      read: () => (has(PORT.enable) && has(PORT.rw) ? port & (controller.chip.read(has(PORT.rs)) | ~PORT.data) : port),
    });
    return () => ({
      kind: 'lcd',
      powered: live.powered,
      ...controller.chip.screen(),
      backlight: Number(live.powered && has(PORT.backlight)),
      contrast: Number(live.powered),
    });
  },
};

const physicsOf = (attrs: Settings) => (attrs.text('pins') === 'i2c' ? i2cPhysics : parallelPhysics);

const physics: Physics = {
  datasheet: (attrs) => physicsOf(attrs).datasheet(attrs),
  model: (inside, attrs) => physicsOf(attrs).model?.(inside, attrs),
  behave: (live, attrs) => physicsOf(attrs).behave?.(live, attrs),
};

export const lcd1602: PartDefinition = {
  type: 'wokwi-lcd1602',
  category: 'component',
  shelf: 'outputs',
  idPrefix: 'lcd',
  attrs: { pins: choice('full', 'i2c'), i2cAddress: choice('0x27', ...OTHER_ADDRESSES) },
  shape: (attrs) => (attrs.pins === 'i2c' ? I2C : PARALLEL),
  physics,
};
