import { BoardFiles, DeviceError, Port, upload } from '@benchroom/device';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RawRepl } from '../../packages/device/src/python/raw-repl';
import { fakePort } from '../../packages/device/src/testing/fake-port';
import { toIntelHex } from '../../packages/toolchain/src/build/elf';
import { PATIENCE, survives } from './spoil';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

const byte = fc.constantFrom(0, 1, 4, 10, 0x10, 0x14, 0x1e, 39, 62, 92, 255);
/** Which reply is spoilt, where, how many of its bytes go, and what comes in their place. */
const FAULTS = fc.array(
  fc.tuple(fc.nat(14), fc.nat(140), fc.constantFrom(0, 1, 1, 999), fc.array(byte, { maxLength: 3 })),
  { maxLength: 5 },
);

/** Runs `job` against a board that answers each write, on a clock that skips every wait. */
async function talk(answer, faults, job) {
  let replies = 0;
  function write(bytes) {
    const reply = [...answer(bytes)];
    for (const [which, at, gone, noise] of faults)
      if (which === replies) reply.splice(at % (reply.length + 1), gone, ...noise);
    if (reply.length > 0) replies++;
    hear(reply);
  }
  const { port: device, hear } = fakePort(
    { open: () => true, close() {}, setSignals() {}, write },
    { usbVendorId: 0x2341, usbProductId: 0x43 },
  );
  const port = await Port.open(device, 115_200, { output() {}, lost() {} });
  let ended = false;
  const outcome = port.own((line) => job(line, port));
  outcome.catch(() => {}).finally(() => (ended = true));
  for (let waits = 0; !ended && waits < 1000; waits++) await vi.advanceTimersToNextTimerAsync();
  expect(ended).toBe(true);
  await port.close();
  return outcome;
}

test('an upload over a spoilt line fails, or leaves the program in the flash', PATIENCE, async () => {
  const program = Buffer.from(Array.from({ length: 256 }, (_, at) => at));
  async function send(faults) {
    const flash = Buffer.alloc(256);
    let address = 0;
    function bootloader([command, ...rest]) {
      if (command === 0x55) address = 2 * (rest[0] + 256 * rest[1]);
      if (command === 0x64) flash.set(rest.slice(3, -1), address);
      return [
        0x14,
        ...({ 0x75: [0x1e, 0x95, 0x0f], 0x74: flash.subarray(address, address + 128) }[command] ?? []),
        0x10,
      ];
    }
    await talk(bootloader, faults, (line, { usb }) => upload(line, toIntelHex(program), { usb }));
    return flash;
  }
  await survives(60, FAULTS, send, { Refusal: DeviceError, isSound: (flash) => expect(flash).toEqual(program) });
});

test('a raw REPL that answers nonsense ends in a named problem', PATIENCE, async () => {
  function list(faults) {
    let code = '';
    function repl(bytes) {
      const text = String.fromCharCode(...bytes);
      if (text === '\x01') return 'raw REPL; CTRL-B to exit\r\n>';
      if (text === '\x05A\x01') return 'R\0';
      if (bytes.every((key) => key === 2 || key === 3)) return '\r\n>>> ';
      code += text;
      if (!text.endsWith('\x04')) return '';
      const mark = /^raise OSError\((-\d+)/.exec(code)?.[1];
      code = '';
      return mark ? `OK\x04OSError: ${mark}\r\n\x04>` : 'OK\x04\x04>';
    }
    return talk(
      (bytes) => Buffer.from(repl(bytes), 'latin1'),
      faults,
      async (line) => {
        const raw = new RawRepl(line, 256);
        await raw.enter();
        return (await BoardFiles.open(raw)).list();
      },
    );
  }
  await survives(60, FAULTS, list, { Refusal: DeviceError, isSound: (entries) => expect(entries).toEqual([]) });
});
