import type { Chip } from './chip';

/** Data-space addresses, by their datasheet names. */
export const REGISTERS = {
  PINB: 0x23,
  DDRB: 0x24,
  PORTB: 0x25,
  PINC: 0x26,
  DDRC: 0x27,
  PORTC: 0x28,
  PIND: 0x29,
  DDRD: 0x2a,
  PORTD: 0x2b,
  TIFR0: 0x35,
  TIFR1: 0x36,
  TIFR2: 0x37,
  PCIFR: 0x3b,
  EIFR: 0x3c,
  EIMSK: 0x3d,
  EECR: 0x3f,
  EEDR: 0x40,
  EEARL: 0x41,
  EEARH: 0x42,
  GTCCR: 0x43,
  TCCR0A: 0x44,
  TCCR0B: 0x45,
  TCNT0: 0x46,
  OCR0A: 0x47,
  OCR0B: 0x48,
  SPCR: 0x4c,
  SPSR: 0x4d,
  SPDR: 0x4e,
  ACSR: 0x50,
  SMCR: 0x53,
  MCUSR: 0x54,
  MCUCR: 0x55,
  SPMCSR: 0x57,
  SPL: 0x5d,
  SPH: 0x5e,
  SREG: 0x5f,
  WDTCSR: 0x60,
  CLKPR: 0x61,
  PCICR: 0x68,
  EICRA: 0x69,
  PCMSK0: 0x6b,
  PCMSK1: 0x6c,
  PCMSK2: 0x6d,
  TIMSK0: 0x6e,
  TIMSK1: 0x6f,
  TIMSK2: 0x70,
  ADCL: 0x78,
  ADCH: 0x79,
  ADCSRA: 0x7a,
  ADCSRB: 0x7b,
  ADMUX: 0x7c,
  TCCR1A: 0x80,
  TCCR1B: 0x81,
  TCCR1C: 0x82,
  TCNT1: 0x84,
  ICR1: 0x86,
  OCR1A: 0x88,
  OCR1B: 0x8a,
  TCCR2A: 0xb0,
  TCCR2B: 0xb1,
  TCNT2: 0xb2,
  OCR2A: 0xb3,
  OCR2B: 0xb4,
  ASSR: 0xb6,
  TWBR: 0xb8,
  TWSR: 0xb9,
  TWAR: 0xba,
  TWDR: 0xbb,
  TWCR: 0xbc,
  UCSR0A: 0xc0,
  UCSR0B: 0xc1,
  UCSR0C: 0xc2,
  UBRR0L: 0xc4,
  UBRR0H: 0xc5,
  UDR0: 0xc6,
} as const;

export const PORTS = [
  { name: 'D', firstPin: 0, width: 8, input: REGISTERS.PIND, changeMask: REGISTERS.PCMSK2, changeBit: 2 },
  { name: 'B', firstPin: 8, width: 6, input: REGISTERS.PINB, changeMask: REGISTERS.PCMSK0, changeBit: 0 },
  { name: 'C', firstPin: 14, width: 6, input: REGISTERS.PINC, changeMask: REGISTERS.PCMSK1, changeBit: 1 },
] as const;
export type Port = (typeof PORTS)[number];

export function pinsOfMask(port: Port, mask: number): number[] {
  const bits = Array.from({ length: port.width }, (_, bit) => bit);
  return bits.filter((bit) => mask & (1 << bit)).map((bit) => port.firstPin + bit);
}

type Memory = Pick<Chip, 'peek'>;

/** A little-endian number of `bytes` bytes. By avr-gcc's convention, first arguments end at r25: r24, or r22 if long. */
export function peekNumber(chip: Memory, address: number, bytes: number): number {
  let value = 0;
  for (let byte = bytes - 1; byte >= 0; byte--) value = value * 256 + chip.peek(address + byte);
  return value;
}

/** The pins that raise an external or a pin-change interrupt now. */
export function interruptPins(chip: Memory): number[] {
  const external = [2, 3].filter((pin) => chip.peek(REGISTERS.EIMSK) & (1 << (pin - 2)));
  const enabled = PORTS.filter((port) => chip.peek(REGISTERS.PCICR) & (1 << port.changeBit));
  return [...external, ...enabled.flatMap((port) => pinsOfMask(port, chip.peek(port.changeMask)))];
}

/** `pins` are the outputs OCnA and OCnB. */
export const TIMERS = [
  { controlA: REGISTERS.TCCR0A, controlB: REGISTERS.TCCR0B, mask: REGISTERS.TIMSK0, pins: [6, 5] },
  { controlA: REGISTERS.TCCR1A, controlB: REGISTERS.TCCR1B, mask: REGISTERS.TIMSK1, pins: [9, 10] },
  { controlA: REGISTERS.TCCR2A, controlB: REGISTERS.TCCR2B, mask: REGISTERS.TIMSK2, pins: [11, 3] },
] as const;
export type Timer = (typeof TIMERS)[number];

/** The pins that the timer drives now. */
export function timerOutputs(chip: Memory, timer: Timer): number[] {
  return timer.pins.filter((_, output) => chip.peek(timer.controlA) & (0xc0 >> (2 * output)));
}

const PLAIN_MODES = [0, 2];
const PLAIN_MODES_OF_TIMER_1 = [0, 4, 12];

/** Whether the timer is counting in one of its PWM modes. */
export function makesPwm(chip: Memory, timer: Timer): boolean {
  const controlB = chip.peek(timer.controlB);
  const mode = ((controlB & 0x18) >> 1) | (chip.peek(timer.controlA) & 0x03);
  const plainModes = timer.controlA === REGISTERS.TCCR1A ? PLAIN_MODES_OF_TIMER_1 : PLAIN_MODES;
  return (controlB & 0x07) !== 0 && !plainModes.includes(mode);
}
