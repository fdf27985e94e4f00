import { EEPROM_BYTES } from '../chip';
import { REGISTERS } from '../registers';
import { Adc } from './adc';
import { Eeprom } from './eeprom';
import { Gaps } from './gaps';
import { createWires, Gpio } from './gpio';
import { Interrupts } from './interrupts';
import type { Bus } from './peripheral';
import { ExternalInterrupts, PinChangeInterrupts } from './pin-interrupts';
import { type FlashAccess, SelfProgramming } from './self-programming';
import { Sleep } from './sleep';
import { Spi } from './spi';
import { Timer } from './timer';
import { TIMER_CONFIGS } from './timer-configs';
import { Twi } from './twi';
import { SerialLine, Usart } from './usart';
import { Watchdog } from './watchdog';

/** What outlasts a reset. */
export class Lasting {
  readonly wires = createWires();
  readonly line = new SerialLine();
  readonly eeprom = new Uint8Array(EEPROM_BYTES).fill(0xff);
}

export interface Controls extends FlashAccess {
  watchdogReset: () => void;
}

export type Peripherals = ReturnType<typeof createPeripherals>;

/** All the peripherals, as a reset leaves them. They take the place of any that the bus had. */
export function createPeripherals(parts: Omit<Bus, 'interrupts'>, lasting: Lasting, controls: Controls) {
  parts.clock.dropAlarms();
  const interrupts = new Interrupts(parts.memory, parts.clock);
  const bus = { ...parts, interrupts };
  const gpio = new Gpio(bus, lasting.wires);
  const timers = TIMER_CONFIGS.map((config) => new Timer(bus, gpio, config));
  const adc = new Adc(bus);
  bus.io.attach(REGISTERS.GTCCR, {
    write: (value) => timers.filter(({ config }) => value & config.prescalerReset).forEach((t) => t.resetPrescaler()),
  });
  new ExternalInterrupts(bus, gpio);
  new PinChangeInterrupts(bus, gpio);
  new Twi(bus);
  new Spi(bus);
  new Eeprom(bus, lasting.eeprom);
  return {
    interrupts,
    gpio,
    gaps: new Gaps(bus),
    usart: new Usart(bus, gpio, lasting.line),
    sleep: new Sleep(bus, timers, adc),
    watchdog: new Watchdog(bus, controls.watchdogReset),
    selfProgramming: new SelfProgramming(bus, controls),
  };
}
