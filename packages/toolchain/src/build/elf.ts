import { LIMITS } from '../limits';
import { type Extent, SketchFault, type Symbols } from './result';

export interface Firmware {
  flash: Buffer;
  flashBytes: number;
  ramBytes: number;
  symbols: Symbols;
}

/** The linker gives each of the AVR's memories its own range of addresses. */
const RAM = 0x80_0000;
const RAM_START = RAM + 0x100;
const EEPROM = 0x81_0000;
const CHIP_FLASH_BYTES = 32_768;

const PT_LOAD = 1;
const SHT_SYMTAB = 2;
const STT_OBJECT = 1;
const STT_FUNC = 2;
const SYMBOL_BYTES = 16;

/** Reads a 32-bit little-endian ELF executable, which saves running objcopy, nm and size. */
export function readFirmware(elf: Buffer): Firmware {
  try {
    return firmwareIn(elf);
  } catch (error) {
    // Cut short, as when the linker ran into the limit on a file's size.
    throw error instanceof RangeError ? new SketchFault({ code: 'too-much-output' }) : error;
  }
}

function firmwareIn(elf: Buffer): Firmware {
  const word = (offset: number) => elf.readUInt32LE(offset);
  let entries = 0;
  function table(start: number, entryBytes: number, count: number): number[] {
    if ((entries += count) > LIMITS.symbols) throw new SketchFault({ code: 'too-much-output' });
    return Array.from({ length: count }, (_, at) => start + at * entryBytes);
  }
  function nameAt(start: number): string {
    const name = elf.subarray(start, start + LIMITS.symbolCharacters);
    return name.toString('utf8', 0, name.includes(0) ? name.indexOf(0) : name.length);
  }

  const segments = table(word(28), elf.readUInt16LE(42), elf.readUInt16LE(44))
    .filter((at) => word(at) === PT_LOAD)
    .map((at) => ({
      bytes: elf.subarray(word(at + 4), word(at + 4) + word(at + 16)),
      loadedAt: word(at + 12),
      start: word(at + 8),
      end: word(at + 8) + word(at + 20),
    }));
  const inFlash = segments.filter(({ loadedAt, bytes }) => loadedAt < RAM && bytes.length > 0);
  const inRam = segments.filter(({ start }) => start >= RAM && start < EEPROM);
  const flashBytes = Math.max(0, ...inFlash.map(({ loadedAt, bytes }) => loadedAt + bytes.length));
  const ramEnd = Math.max(RAM_START, ...inRam.map(({ end }) => end));
  const flash = Buffer.alloc(Math.min(flashBytes, CHIP_FLASH_BYTES), 0xff);
  for (const { bytes, loadedAt } of inFlash) bytes.copy(flash, loadedAt);

  const functions = new Map<string, Extent>();
  const data = new Map<string, Extent>();
  const sections = table(word(32), elf.readUInt16LE(46), elf.readUInt16LE(48));
  for (const section of sections.filter((at) => word(at + 4) === SHT_SYMTAB)) {
    const names = word((sections[word(section + 24)] ?? 0) + 16);
    // Global symbols come last, so they win over a file's own of the same name.
    for (const at of table(word(section + 16), SYMBOL_BYTES, word(section + 20) / SYMBOL_BYTES)) {
      const name = nameAt(names + word(at));
      const [address, size, type] = [word(at + 4), word(at + 8), elf.readUInt8(at + 12) & 0xf];
      if (type === STT_FUNC) functions.set(name, { address, size });
      if (type === STT_OBJECT && address >= RAM && address < EEPROM) data.set(name, { address: address - RAM, size });
    }
  }
  return {
    flash,
    flashBytes,
    ramBytes: ramEnd - RAM_START,
    symbols: { functions: Object.fromEntries(functions), data: Object.fromEntries(data), heapStart: ramEnd - RAM },
  };
}

export function toIntelHex(flash: Buffer): string {
  const record = (address: number, type: number, bytes: Uint8Array) => {
    const fields = [bytes.length, address >> 8, address & 0xff, type, ...bytes];
    const checksum = -fields.reduce((sum, byte) => sum + byte) & 0xff;
    return `:${Buffer.from([...fields, checksum])
      .toString('hex')
      .toUpperCase()}\n`;
  };
  let hex = '';
  for (let address = 0; address < flash.length; address += 16) {
    hex += record(address, 0, flash.subarray(address, address + 16));
  }
  return hex + record(0, 1, new Uint8Array());
}
