import { buildBench } from '@benchroom/circuit';
import { expect, test } from 'vitest';
import { Stepper } from './stepper';

const bench = buildBench([
  { do: 'place_part', part: 'uno', type: 'wokwi-arduino-uno' },
  { do: 'place_part', part: 'r1', type: 'wokwi-resistor', attrs: { value: '1000' }, leads: { 1: 'uno:GND.1' } },
  { do: 'place_part', part: 'btn', type: 'wokwi-pushbutton', leads: { '1.l': 'uno:5V', '2.l': 'r1:2' } },
]);
const press = (value) => ({ part: 'btn', name: 'pressed', value });

function readings(probe, inputs, ms = 200) {
  const stepper = new Stepper(bench);
  const values = [];
  // A busy machine may answer with less time than was asked for.
  for (let reached = 0; reached < ms;) {
    const frame = stepper.step({ ms: ms - reached, inputs: inputs.splice(0), typed: [], probe });
    values.push(...frame.samples.map(([, value]) => value));
    reached = frame.ms;
  }
  return values;
}

test('a tap that begins and ends between two frames still reaches the circuit', () => {
  const volts = readings({ terminal: 'r1:2' }, [press(1), press(0)]);
  expect(Math.max(...volts)).toBeCloseTo(5, 1);
  expect(volts.at(-1)).toBeCloseTo(0);
});

test.each(['r1', 'btn'])('the probe reads the current through %s', (part) => {
  expect(readings({ part }, [press(1)]).at(-1)).toBeCloseTo(5, 1);
});

test('a pin that nothing is joined to has no voltage, which is not 0 V', () => {
  expect(readings({ terminal: 'uno:A0' }, []).at(-1)).toBeNull();
});
