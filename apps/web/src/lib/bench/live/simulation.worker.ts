import { type SimulationOptions, TangleError } from '@benchroom/circuit/simulation';
import { type Failure, type Firmware, type Order, Stepper } from './stepper';

let stepper: Stepper | undefined;

/** MicroPython is fetched only for a bench that runs it. */
async function load({ hex, python }: Firmware = {}): Promise<SimulationOptions> {
  if (!python) return { hex };
  const { pythonFirmware } = await import('@benchroom/pico');
  return { firmware: pythonFirmware(python, { repl: true, seed: Math.random() * 2 ** 31 }) };
}

// Safari may run this file a second time when MicroPython's chunk imports from it.
self.onmessage ??= async ({ data: order }: MessageEvent<Order>) => {
  try {
    if (order.bench) stepper ??= new Stepper(order.bench, await load(order.firmware));
    postMessage(stepper?.step(order));
  } catch (error) {
    if (error instanceof TangleError) postMessage('tangled' satisfies Failure);
    else reportError(error);
  }
};
