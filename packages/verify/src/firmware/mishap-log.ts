import { peekNumber, RAM_BYTES, RAM_START, REGISTERS } from '@benchroom/avr';
import type { Mishap } from './observed';
import type { Probe } from './probe';

/** avr-libc's `malloc` keeps this far from the stack, and some calls deep that is reached a little sooner. */
const HEAP_MARGIN = 128 + 64;

/** Counts crashes and other things that go wrong inside the firmware. */
export class MishapLog {
  readonly counts = new Map<Mishap, number>();

  private excused: readonly Mishap[] = [];
  private setupLeavesWatchdogOff = false;

  watch(probe: Probe): void {
    probe.chip.stackFloor = probe.symbols.heapStart;
    probe.onCall('unhandledInterrupt', () => this.add('no-handler'));
    const cancelLoop = probe.onCall('loop', () => {
      this.setupLeavesWatchdogOff = !probe.isWatchdogOn;
      cancelLoop();
    });
    const cancel = probe.onCall('serialWrite', () => {
      if (probe.chip.serial.transmits) cancel();
      else this.add('serial-not-begun');
    });
  }

  /** Returns the bytes that are free between the heap and the stack. */
  sample(probe: Probe): number {
    const { heapStart } = probe.symbols;
    const heapEnd = probe.variable('__brkval', 2) || heapStart;
    const stack = peekNumber(probe.chip, REGISTERS.SPL, 2);
    // A frame that is bigger than the memory wraps the stack pointer round.
    if (stack >= RAM_START + RAM_BYTES) this.add('stack-overflow');
    if (heapEnd - heapStart > HEAP_MARGIN && stack - heapEnd < HEAP_MARGIN) this.add('heap-full');
    return stack - heapEnd;
  }

  /** A sketch may restart itself on purpose when a button is pressed. */
  excuseRestarts(): void {
    this.excused = ['restart', 'watchdog'];
  }

  /** A number that was guessed may lead a sketch astray, as an index for one. */
  excuseCrashes(): void {
    this.excused = ['restart', 'watchdog', 'runaway', 'stack-overflow', 'no-handler'];
  }

  add(mishap: Mishap): void {
    if (this.excused.includes(mishap)) return;
    const name = mishap === 'watchdog' && this.setupLeavesWatchdogOff ? 'late-watchdog' : mishap;
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }
}
