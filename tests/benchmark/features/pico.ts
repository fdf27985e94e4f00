import { buildBench, PICO_ON_BREADBOARD } from '@benchroom/circuit';
import { LESSONS } from '@benchroom/lessons';
import { checkFirmware, referenceOf, runFirmware } from '@benchroom/verify';

const SIMULATED_MS = 5000;
const PROGRAMS = {
  'polling a pin': 'key = Pin(14, Pin.IN, Pin.PULL_UP)\nwhile key.value(): pass',
  'fading by PWM':
    'led = PWM(Pin(15), freq=1000)\nfor n in range(10 ** 6):\n led.duty_u16(n * 99 % 65536)\n sleep_ms(10)',
  'floats and text': 'for n in range(10 ** 9): "%.2f" % (n / 3)',
};

/** The least of three, in CPU milliseconds. */
function cost(work) {
  const times = [1, 2, 3].map(() => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

export default async function pico() {
  const bench = buildBench(PICO_ON_BREADBOARD);
  const runs = Object.entries(PROGRAMS).map(([name, code]) => {
    const files = { 'main.py': `from machine import *\nfrom time import *\n${code}` };
    const value = cost(() => {
      const printed = runFirmware({ bench, files, ms: SIMULATED_MS }).serial;
      if (printed) throw new Error(printed);
    });
    return { name: `a second of MicroPython: ${name}`, value: value / (SIMULATED_MS / 1000), unit: 'ms', target: 250 };
  });
  const tests = LESSONS.filter(({ id }) => id.startsWith('pico-')).map((lesson) => {
    const value = cost(() => {
      if (!checkFirmware({ ...referenceOf(lesson), lesson }).passed) throw new Error(`${lesson.id} did not pass`);
    });
    return { name: `test of ${lesson.id}`, value, unit: 'ms', target: 250 };
  });
  return [...runs, ...tests];
}
