import { buildBench, PICO_ON_BREADBOARD } from '@benchroom/circuit';
import { Port } from '@benchroom/device';
import { pythonFirmware } from '@benchroom/pico';
import { expect, onTestFinished, test } from 'vitest';
import { SimulatedPort } from './simulated-port';
import { Stepper } from './stepper';

const bytes = (text) => new TextEncoder().encode(text);

test('a running Pico is opened, interrupted and asked like a real board, and is lost when the run stops', async () => {
  const firmware = pythonFirmware({ 'main.py': 'while True: pass' }, { repl: true });
  const stepper = new Stepper(buildBench(PICO_ON_BREADBOARD), { firmware });
  const typed = [];
  const device = new SimulatedPort((sent) => typed.push(sent));
  const frames = setInterval(() => device.hear(stepper.step({ ms: 25, inputs: [], typed: typed.splice(0) }).serial));
  onTestFinished(() => clearInterval(frames));
  const lost = [];
  const port = await Port.open(device, 115_200, { output() {}, lost: ({ problem }) => lost.push(problem) });

  const answer = await port.own(async (line) => {
    await line.write(bytes('\x03\x01'));
    await line.readUntil(bytes('to exit\r\n>'), 20_000);
    await line.write(bytes('print(open("main.py").read())\x04'));
    return line.readUntil(bytes('\x04>'), 20_000);
  });
  expect(new TextDecoder().decode(answer)).toBe('OKwhile True: pass\r\n\x04\x04>');
  device.unplug();
  await expect.poll(() => lost).toEqual(['unplugged']);
});
