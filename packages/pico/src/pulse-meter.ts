import { CYCLES_PER_MICRO } from '@benchroom/circuit/simulation';
import type { Timekeeper } from './timekeeper';

const [NO_PULSE, ENDLESS_PULSE] = [-2, -1];

/** `machine.time_pulse_us`: the program waits for a pin to reach a level, and then to leave it. */
export class PulseMeter {
  /** The last result, once its wait is over. */
  micros = 0;

  constructor(private readonly time: Timekeeper) {}

  measure(pin: { readonly level: boolean }, level: boolean, timeoutMicros: number): void {
    const { time } = this;
    let began: number | undefined;
    this.micros = NO_PULSE;
    const wait = {
      until: time.cycleAfter(timeoutMicros),
      isOver: () => {
        if (began === undefined && pin.level === level) {
          began = time.clock.cycles;
          wait.until = time.cycleAfter(timeoutMicros);
          this.micros = ENDLESS_PULSE;
        }
        if (began === undefined || pin.level === level) return false;
        this.micros = Math.round((time.clock.cycles - began) / CYCLES_PER_MICRO);
        return true;
      },
    };
    wait.isOver();
    time.wait = wait;
  }
}
