import { POWER_PINS, sensorOutput, supplyOf, whilePowered } from '../physics/modules';
import type { PartOutput } from '../physics/outputs';
import type { Live, Physics } from '../physics/physics';
import { range } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinRow } from './shape';

const SHAPE = createShape(57, 117, pinRow('leg', ['VCC', 'SDA', 'NC', 'GND'], 15, 114.9));

const LEAST_START_MICROS = 500;

/** Tenths of a percent and of a degree, the latter with a sign bit, and then their checksum. */
function bytesOf(humidity: number, celsius: number): number[] {
  const tenths = Math.round(celsius * 10);
  const words = [Math.round(humidity * 10), Math.abs(tenths) | (tenths < 0 ? 0x8000 : 0)];
  const bytes = words.flatMap((word) => [word >> 8, word & 0xff]);
  return [...bytes, bytes.reduce((sum, byte) => sum + byte) & 0xff];
}

/** In µs, how long the line is let go and then pulled low, by turns. A bit is in the time that it is let go. */
function replyOf(bytes: number[]): number[] {
  const bits = bytes.flatMap((byte) => [7, 6, 5, 4, 3, 2, 1, 0].map((bit) => (byte >> bit) & 1));
  return [30, 80, 80, 50, ...bits.flatMap((bit) => [bit ? 70 : 26, 50])];
}

function behave(live: Live): () => PartOutput {
  const setPulling = live.control('pulling');
  /** Infinite until the sensor, with its power on, has seen the line fall. */
  let fellAt = Infinity;
  let replying = false;

  function send(reply: number[], index: number): void {
    const micros = reply[index];
    setPulling(micros === undefined ? 0 : index % 2);
    if (micros === undefined) replying = false;
    else live.after(micros, () => send(reply, index + 1));
  }

  live.listen('SDA', (high) => {
    if (!high) {
      fellAt = live.powered ? live.micros : Infinity;
    } else if (!replying && live.micros - fellAt >= LEAST_START_MICROS) {
      replying = true;
      send(replyOf(bytesOf(live.input('humidity'), live.input('temperature'))), 0);
    }
  });
  return sensorOutput(live, () => replying);
}

const physics: Physics = {
  datasheet: (attrs) => ({
    pins: { ...POWER_PINS, SDA: { role: 'one-wire', maxVolts: 6 }, NC: { role: 'unused', optional: true } },
    supply: supplyOf(3.1, 6, 0.00005, 0.0015),
    inputs: [
      { name: 'temperature', control: 'linear', unit: '°C', ...attrs.span('temperature') },
      { name: 'humidity', control: 'linear', unit: '%', ...attrs.span('humidity') },
    ],
  }),
  model(inside) {
    const pulling = inside.control('pulling');
    inside.resistor('VCC', 'SDA', whilePowered(inside, 4700));
    inside.resistor(
      'SDA',
      'GND',
      whilePowered(inside, 250, () => pulling.value === 1),
    );
  },
  behave,
};

export const dht22: PartDefinition = {
  type: 'wokwi-dht22',
  category: 'component',
  shelf: 'sensors',
  idPrefix: 'dht',
  attrs: { temperature: range(24, -40, 80, '°C', 0.1), humidity: range(40, 0, 100, '%', 0.1) },
  shape: () => SHAPE,
  physics,
};
