export const CLOCK_HZ = 16_000_000;
export const FLASH_BYTES = 32_768;
export const RAM_START = 0x100;
export const RAM_BYTES = 2048;
export const EEPROM_BYTES = 1024;

// Pins carry Arduino's numbers: 0 to 7 are port D, 8 to 13 port B, and 14 to 19 (A0 to A5) port C.

export type PinDrive = 'low' | 'high' | 'input' | 'pull-up';

/** Undoes a `schedule` or a watch. Calling it again, or after the event, does nothing. */
export type Cancel = () => void;

/** All that is on the I²C bus, as the master sees it. */
export interface TwiBus {
  /** Returns whether a device answers to the 7-bit address. */
  connect(address: number, write: boolean): boolean;
  /** Returns whether the byte was acknowledged. */
  write(byte: number): boolean;
  read(): number;
  stop(): void;
}

/**
 * - `watchdog`: the watchdog reset the chip.
 * - `restart`: the firmware jumped to address 0, as a null function pointer or an interrupt with no handler does.
 * - `runaway`: it jumped into erased flash. The chip resets.
 * - `stack-overflow`: the stack grew below `stackFloor`, or left the RAM. The chip resets.
 */
export type Crash = 'watchdog' | 'restart' | 'runaway' | 'stack-overflow';

/** Hardware of the real chip that is not emulated. */
export type Gap =
  'twi-slave' | 'spi-slave' | 'comparator' | 'adc-trigger' | 'clock-prescaler' | 'timer-crystal' | 'clocked-usart';

/** What the chip is soldered to. Each is called in the middle of `runUntil`, with `cycles` up to date. */
export interface ChipHost {
  /** Every pin starts as `input`. While the USART transmits, pin 1 is `high`; its single bits are not shown. */
  pinChanged?(pin: number, drive: PinDrive): void;
  /** Volts on ADC channel 0 to 7, asked as a conversion starts. */
  analogVolts?(channel: number): number;
  /** Volts on AREF, asked only when the firmware has chosen the external reference. */
  referenceVolts?(): number;
  serialByte?(byte: number): void;
  twi?: TwiBus;
  /** Takes the byte that the SPI master sends, and returns the one that it receives. */
  spiTransfer?(byte: number): number;
  crashed?(crash: Crash): void;
}

export interface ChipOptions {
  /** The byte address of a bootloader, as the BOOTRST and BOOTSZ fuses give it. Resets start there, and it may use SPM. */
  bootAddress?: number;
  /** Whether waiting loops are skipped. The firmware does the same either way. */
  skipsLoops?: boolean;
}

export interface SerialState {
  transmits: boolean;
  receives: boolean;
  baud: number;
}

/** An instruction that has read PINB, PINC or PIND. */
export interface PortRead {
  /** Its byte address in flash. */
  address: number;
  /** The pins that the code goes on to test or, when that cannot be told, all of the port's. */
  pins: number[];
  exact: boolean;
}

/** An ATmega328P at 16 MHz. */
export interface Chip {
  /** Clock cycles since power-on. A reset does not clear it. */
  readonly cycles: number;
  /** How many of them passed in skipped laps of a loop. */
  readonly skippedCycles: number;
  /** Runs up to `cycle`, or the few cycles past it that finish an instruction. */
  runUntil(cycle: number): void;
  /** Events run in the order of their cycles, and of their scheduling within one cycle. */
  schedule(cycle: number, event: () => void): Cancel;
  /** As the reset button does: only the memories, the levels outside, the host's events and the watches stay. */
  reset(): void;

  pinDrive(pin: number): PinDrive;
  /** The level that the pin reads while it is an input. The host applies pull-ups: the chip does not. */
  setPinLevel(pin: number, high: boolean): void;

  readonly serial: SerialState;
  /** Queues bytes, which arrive at the baud rate once the receiver is on. */
  sendSerial(bytes: Iterable<number>): void;
  readonly eeprom: Uint8Array;

  /** A byte of the data space (r0 to r31, `REGISTERS`, RAM), without the side effects of a real read. */
  peek(address: number): number;
  /** Sets a byte of r0 to r31 or of RAM. */
  poke(address: number, value: number): void;
  /** Calls `listener` before each run of the instruction at a byte address in flash, such as a function's symbol. */
  watch(address: number, listener: () => void): Cancel;
  /** As `watch`, but only once for each value of r24: a loop that polls `digitalRead(2)` costs one call. */
  watchFirst(address: number, listener: (r24: number) => void): Cancel;
  portReads(): PortRead[];
  /** What the firmware is using now, and does not get. It may then do otherwise than on a real chip. */
  readonly gaps: Gap[];
  /** The lowest address that the stack may use. It starts as `RAM_START`, and every push is checked against it. */
  stackFloor: number;
}
