import { expect, it } from 'vitest';
import { boot, sketchOf } from './testing/firmware';
import { powering, wire } from './testing/wire';

const dataNets = (bits) => bits.map((bit) => `lcd:D${bit} uno:${bit + 2}`);
const FOUR_WIRES = [...powering('lcd', 'VDD', 'VSS'), 'lcd:RS uno:10', 'lcd:E uno:12', ...dataNets([4, 5, 6, 7])];

it.each([
  ['LiquidCrystal', '10, 12, 6, 7, 8, 9', 'lcd1602', [...FOUR_WIRES, 'lcd:RW uno:GND.1']],
  [
    'LiquidCrystal',
    '10, 11, 12, 2, 3, 4, 5, 6, 7, 8, 9',
    'lcd1602',
    [...FOUR_WIRES, 'lcd:RW uno:11', ...dataNets([0, 1, 2, 3])],
  ],
  ['LiquidCrystal_I2C', '0x27, 16, 2', 'lcd1602 pins=i2c', [...powering('lcd'), 'lcd:SDA uno:A4', 'lcd:SCL uno:A5']],
])('the bundled %s(%s) writes both lines and a glyph', async (library, pins, lcd, nets) => {
  const sketch = sketchOf(
    `lcd.begin(16, 2); lcd.print("gone"); lcd.createChar(1, dots); lcd.clear(); lcd.print(" Hello");
     lcd.setCursor(3, 1); lcd.print(42); lcd.write(1); lcd.scrollDisplayLeft();`,
    '',
    `#include <${library}.h>\n${library} lcd(${pins});\nbyte dots[8] = {1, 2, 3};`,
  );
  const { sim } = await boot(wire({ lcd }, ...nets), sketch);
  sim.run(220);
  expect(String.fromCharCode(...sim.output('lcd').characters)).toBe('Hello'.padEnd(16) + '  42\x01'.padEnd(16));
  expect(sim.complaints()).toEqual([]);
});

it('the bundled DHT library reads both values, below zero too, and none from a sensor with no power', async () => {
  const sketch = sketchOf(
    'dht.begin(); delay(5); Serial.println(dht.readTemperature()); Serial.println(dht.readHumidity()); Serial.println(dht.computeHeatIndex(96, 65), 0);',
    '',
    '#include <DHT.h>\nDHT dht(2, DHT22);',
  );
  for (const [power, printed] of [
    [powering('dht'), ['-12.30', '65.50', '121']],
    [[], ['nan', 'nan', '121']],
  ]) {
    const { sim, lines } = await boot(
      wire({ dht: 'dht22 temperature=-12.3 humidity=65.5' }, 'dht:SDA uno:2', ...power),
      sketch,
    );
    sim.run(30);
    expect(lines()).toEqual(printed);
  }
});
