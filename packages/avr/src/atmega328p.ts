import { type Cancel, type Chip, type Gap, type PinDrive, type PortRead, RAM_START, type SerialState } from './chip';
import { DATA_BYTES, STACK_FLOOR } from './cpu/memory';
import type { Machine } from './machine';
import { describePortRead } from './port-reads';

/** The machine, as its host sees it. */
export class Atmega328p implements Chip {
  constructor(private readonly machine: Machine) {}

  get cycles(): number {
    return this.machine.clock.cycles;
  }

  get skippedCycles(): number {
    return this.machine.skipper?.skipped ?? 0;
  }

  get eeprom(): Uint8Array {
    return this.machine.lasting.eeprom;
  }

  get serial(): SerialState {
    return this.machine.peripherals.usart.state;
  }

  get gaps(): Gap[] {
    return this.machine.peripherals.gaps.inUse;
  }

  get stackFloor(): number {
    return this.machine.memory.get(STACK_FLOOR);
  }

  set stackFloor(address: number) {
    this.machine.memory.set(STACK_FLOOR, Math.max(RAM_START, address));
  }

  runUntil(cycle: number): void {
    this.machine.runUntil(cycle);
  }

  schedule(cycle: number, event: () => void): Cancel {
    return this.machine.schedule(cycle, event);
  }

  reset(): void {
    this.machine.reset();
  }

  pinDrive(pin: number): PinDrive {
    const found = this.machine.peripherals.gpio.pins[pin];
    return found?.port.wires.drive(found.bit) ?? 'input';
  }

  setPinLevel(pin: number, high: boolean): void {
    const found = this.machine.peripherals.gpio.pins[pin];
    found?.port.setLevel(found.bit, high);
  }

  sendSerial(bytes: Iterable<number>): void {
    this.machine.lasting.line.add(bytes);
    this.machine.peripherals.usart.listen();
  }

  peek(address: number): number {
    return this.machine.io.peek(address);
  }

  poke(address: number, value: number): void {
    if (address < DATA_BYTES) this.machine.memory.data[address] = value;
  }

  watch(address: number, listener: () => void): Cancel {
    return this.machine.watches.add(address >> 1, { listener });
  }

  watchFirst(address: number, listener: (r24: number) => void): Cancel {
    return this.machine.watches.add(address >> 1, { listener, seen: new Set() });
  }

  portReads(): PortRead[] {
    return this.machine.lasting.wires.flatMap(({ port, readers }) =>
      [...readers].map((word) => describePortRead(this.machine.memory.flash, word, port)),
    );
  }
}
