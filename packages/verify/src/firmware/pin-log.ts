import { type Cancel, type Gap, interruptPins, peekNumber, REGISTERS } from '@benchroom/avr';
import type { Simulation } from '@benchroom/circuit/simulation';
import type { Observed, PinUse } from './observed';
import { PinRecord } from './pin-record';
import { all, analogPin, type CoreFunction, pinName, type Probe } from './probe';

const SECOND_ARGUMENT = 22;
const FULLY_ON = 255;
const TWI_ENABLED = 0x04;
const [SDA, SCL] = [18, 19];
const ADC_CHANNEL = 0x07;
const INTERRUPTS = 2;

/** Until these have run, a pin may look idle only because its turn has not come: the last four need no `pinMode`. */
const LANDMARKS: readonly CoreFunction[] = ['loop', 'tone', 'servoAttach', 'analogRead', 'analogWrite'];

/** The level of the `analogWrite` that is being called, if it needs PWM. */
export function dimmedLevel({ chip }: Probe): number | undefined {
  const level = peekNumber(chip, SECOND_ARGUMENT, 2);
  return level > 0 && level < FULLY_ON ? level : undefined;
}

/** Notes what the firmware does with each pin. */
export class PinLog {
  private readonly record = new PinRecord();
  private readonly called = new Set<CoreFunction>();
  private readonly busAddresses: number[] = [];
  private readonly gaps = new Set<Gap>();
  private asksAbsentInterrupt = false;
  private stopListening: Cancel = () => undefined;

  constructor(
    private readonly probe: Probe,
    private readonly simulation: Simulation,
  ) {
    const { chip } = probe;
    probe.onFirstCall('pinMode', (pin) => this.note(pin, 'set-up'));
    probe.onFirstCall('digitalWrite', (pin) => this.note(pin, 'written'));
    probe.onFirstCall('tone', (pin) => this.note(pin, 'tone'));
    probe.onFirstCall('busWrite', (address) => this.busAddresses.push(address));
    probe.onFirstCall('attachInterrupt', (number) => (this.asksAbsentInterrupt ||= number >= INTERRUPTS));
    probe.onCall('servoAttach', () => this.note(chip.peek(SECOND_ARGUMENT), 'servo'));
    probe.onCall('analogWrite', () => {
      this.note(chip.peek(24), 'written');
      if (dimmedLevel(probe) !== undefined) this.note(chip.peek(24), 'dimmed');
    });
    const cancelSeed = probe.onCall('randomSeed', () => {
      this.note(analogPin(chip.peek(REGISTERS.ADMUX) & ADC_CHANNEL), 'seed');
      cancelSeed();
    });
    for (const name of ['randomSeed', 'servoWrite', 'serialRead', ...LANDMARKS] as const) {
      const cancel = probe.onCall(name, () => {
        this.called.add(name);
        cancel();
      });
    }
    this.listenForReads();
  }

  get awaitsTyping(): boolean {
    return this.called.has('serialRead');
  }

  distrust(numbers: number[]): void {
    this.record.distrust([...numbers, ...numbers.map(analogPin)].map(pinName));
  }

  /** To be called every few milliseconds. A pin counts as read at most once between two samples. */
  sample(): void {
    const { chip } = this.probe;
    for (const pin of interruptPins(chip)) this.noteRead(pin, 'read');
    for (const { pins, exact, address } of chip.portReads()) {
      if (!this.probe.isOwnRead(address)) continue;
      for (const pin of pins) {
        if (exact) this.noteRead(pin, 'read');
        else this.note(pin, 'port-read');
      }
    }
    for (const gap of chip.gaps) this.gaps.add(gap);
    if (chip.serial.receives) this.note(0, 'serial');
    if (chip.serial.transmits) this.note(1, 'serial');
    if (chip.peek(REGISTERS.TWCR) & TWI_ENABLED) {
      this.note(SDA, 'sda');
      this.note(SCL, 'scl');
    }
    this.listenForReads();
  }

  result(): Pick<
    Observed,
    'uses' | 'reads' | 'called' | 'busAddresses' | 'asksAbsentInterrupt' | 'unreached' | 'gaps'
  > {
    return {
      ...this.record.result(this.simulation),
      called: this.called,
      gaps: [...this.gaps],
      busAddresses: this.busAddresses,
      asksAbsentInterrupt: this.asksAbsentInterrupt,
      unreached: LANDMARKS.filter((name) => this.probe.has(name) && !this.called.has(name)),
    };
  }

  private listenForReads(): void {
    const { probe } = this;
    this.stopListening();
    this.stopListening = all([
      probe.onFirstCall('digitalRead', (pin) => this.noteRead(pin, 'read')),
      probe.onFirstCall('pulseIn', (pin) => this.noteRead(pin, 'read')),
      probe.onFirstCall('analogRead', (argument) => this.noteRead(analogPin(argument), 'analog-read')),
    ]);
  }

  private noteRead(pin: number, use: PinUse): void {
    this.record.noteRead(pinName(pin), use, this.simulation.state);
  }

  private note(pin: number, use: PinUse): void {
    this.record.note(pinName(pin), use);
  }
}
