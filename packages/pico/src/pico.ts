import type { PinDrive } from '@benchroom/circuit';
import { type Board, CYCLES_PER_MICRO, CYCLES_PER_MS, type Mcu, seededRandom } from '@benchroom/circuit/simulation';
import { Hardware } from './hardware/hardware';
import { Usb } from './hardware/usb';
import { callImports, type Calls } from './interpreter/calls';
import { EngineFault, type Imports } from './interpreter/engine';
import { Interpreter } from './interpreter/interpreter';
import type { Memory } from './interpreter/memory';
import type { Observer } from './observer';
import { PulseMeter } from './pulse-meter';
import { Flash } from './storage/flash';
import { type Port, systemCalls } from './storage/system-calls';
import { Timekeeper } from './timekeeper';

export interface PicoOptions {
  /** Decides what `random` gives. */
  seed?: number;
  /** Whether the REPL starts when the program ends. */
  repl?: boolean;
  observer?: Observer;
  /** Compiles each Python file, and runs none. */
  onlyCompiles?: boolean;
  /** Cuts sleeps and timers to this, so that a program that waits a minute shows what it does next. */
  longestWaitMs?: number;
}

type Restart = 'hard' | 'soft' | 'after-crash';

const TICKS_PERIOD = 2 ** 30;
/** A Pico's calendar starts here at each power-on. */
const FIRST_MOMENT = Date.UTC(2021, 0, 1);
const MICROS = { restart: 20_000, fileCall: 50, fileByte: 0.25, serialByte: 10, betweenInterrupts: 1000 };
const BUILT_IN_FRAME = /^ {2}File "\/rom\/.*\n/gm;

/** What a corrupted interpreter, or one that nests calls without end, makes WebAssembly and its imports throw. */
const isCrash = (error: unknown) =>
  error instanceof EngineFault ||
  error instanceof WebAssembly.RuntimeError ||
  error instanceof RangeError ||
  (error instanceof Error && error.name === 'InternalError');

/** A Raspberry Pi Pico with MicroPython. It runs `boot.py` and `main.py`, and then the REPL. */
export class Pico implements Mcu {
  private readonly time = new Timekeeper();
  private readonly pulses = new PulseMeter(this.time);
  private readonly hardware: Hardware;
  private readonly usb: Usb;
  private readonly flash: Flash;
  private readonly random: () => number;
  private python: Interpreter;
  private restart: Restart | undefined;
  private nextRepl: { raw: boolean } | undefined;
  /** The address of the Python function that calls handlers. */
  private dispatcher = 0;
  private startCycle = 0;
  private skippedMs = 0;
  private nextInterruptCycle = 0;

  constructor(
    files: Readonly<Record<string, string>>,
    private readonly board: Board,
    private readonly options: PicoOptions = {},
  ) {
    this.flash = new Flash(files);
    this.usb = new Usb((byte) => board.serialByte(byte));
    this.random = seededRandom(options.seed ?? 1);
    const dispatch = (key: number) => this.dispatcher && this.python.schedule(this.dispatcher, key);
    this.hardware = new Hardware(board, this.time.clock, dispatch, options.observer);
    this.python = this.boot(['boot.py', 'main.py'], false);
  }

  get cycles(): number {
    return this.time.clock.cycles;
  }

  get busyMs(): number {
    return this.time.busyCycles / CYCLES_PER_MS;
  }

  /** The pins that have a handler for their edges. */
  get listeningPins(): number[] {
    return this.hardware.pins.filter((pin) => pin.edges > 0 && !pin.isOutput).map((pin) => pin.number);
  }

  schedule(cycle: number, event: () => void): () => void {
    return this.time.clock.schedule(cycle, event);
  }

  reset(): void {
    this.restart = 'hard';
    this.hardware.reset();
  }

  pinDrive(pin: number): PinDrive {
    return this.hardware.pin(pin).drive;
  }

  setPinLevel(pin: number, high: boolean): void {
    this.hardware.pin(pin).setLevel(high);
  }

  sendSerial(bytes: Uint8Array): void {
    this.usb.receive(bytes);
  }

  /** Moves `ticks_ms` and the calendar forward. `ticks_us` is left alone, since pulses are measured with it. */
  skipMillis(ms: number): void {
    this.skippedMs += ms;
  }

  /** Ends on time, whatever the program does. */
  runUntil(cycle: number): void {
    this.time.endCycle = cycle;
    for (;;) {
      if (this.restart) this.startAgain(this.restart);
      try {
        if (this.advance()) this.work();
        else if (!this.restart) return;
      } catch (error) {
        if (!isCrash(error)) throw error;
        this.restart = 'after-crash';
      }
    }
  }

  /** Lets time pass until the program may go on. Returns false if it may not, in this run. */
  private advance(): boolean {
    const { time, python } = this;
    time.catchUp(python);
    if (!time.finishWait(() => this.restart !== undefined || this.noticeCtrlC()) || this.restart) return false;
    this.noticeCtrlC();
    time.refuel(python);
    return true;
  }

  private noticeCtrlC(): boolean {
    const { python, usb, time } = this;
    if (usb.hasInput && this.cycles >= this.nextInterruptCycle && usb.takeThrough(python.interruptByte)) {
      python.raiseKeyboardInterrupt();
      this.nextInterruptCycle = time.cycleAfter(MICROS.betweenInterrupts);
    }
    return python.hasPendingException;
  }

  private work(): void {
    const { python, usb, nextRepl } = this;
    const hasKey = () => this.options.repl === true && usb.hasInput;
    if (python.isBusy) {
      if (python.work() !== true) return;
      this.restart = 'soft';
    } else if (nextRepl) {
      this.nextRepl = undefined;
      python.beginRepl(nextRepl.raw);
    } else if (hasKey() && !python.hasPendingException) python.beginKey(usb.nextKey(python.isRawRepl));
    else if (python.isInterrupted) {
      this.time.charge(1);
      python.beginCallbacks();
    } else this.time.wait = { until: Infinity, isOver: () => hasKey() || python.isInterrupted };
  }

  private startAgain(how: Restart): void {
    const raw = how === 'soft' && this.python.isRawRepl;
    this.usb.release();
    if (how === 'soft') this.usb.print('MPY: soft reboot\n');
    if (how === 'hard') [this.startCycle, this.skippedMs] = [this.cycles, 0];
    if (how === 'after-crash') {
      this.usb.print('\nFATAL: MicroPython has crashed, and starts again without the program\n');
      this.options.observer?.crashed?.();
    }
    this.python = this.boot(how === 'after-crash' ? [] : raw ? ['boot.py'] : ['boot.py', 'main.py'], raw);
    this.time.wait = { until: this.time.cycleAfter(MICROS.restart), isOver: () => false };
  }

  /** Each start gets an interpreter of its own, so nothing but the files outlives it. */
  private boot(programs: string[], raw: boolean): Interpreter {
    this.restart = undefined;
    this.dispatcher = 0;
    this.hardware.reset();
    let started: Interpreter | undefined = undefined;
    const whenTimed = (action: (python: Interpreter) => void) => started?.isTimed && action(started);
    const around = {
      before: () => whenTimed((python) => this.time.catchUp(python)),
      after: () => whenTimed((python) => this.restart ?? this.time.refuel(python)),
    };
    const charge = (micros: number) => {
      around.before();
      whenTimed(() => this.time.charge(micros));
      around.after();
    };
    started = new Interpreter({
      refuel: () => this.advance(),
      imports: (memory) => ({
        ...callImports(memory, { ...this.hardware.calls(), ...this.ownCalls() }, around),
        ...this.systemImports(memory, charge),
      }),
    });
    const entry = this.options.onlyCompiles ? 'check_syntax()' : `start(globals(), ${JSON.stringify(programs)})`;
    started.beginCode(`__import__('_board').${entry}`);
    this.nextRepl = this.options.repl ? { raw } : undefined;
    return started;
  }

  private get ms(): number {
    return Math.floor((this.cycles - this.startCycle) / CYCLES_PER_MS + this.skippedMs);
  }

  private systemImports(memory: () => Memory, charge: (micros: number) => void): Imports {
    const { usb, time } = this;
    const port: Port = {
      hasInput: () => {
        this.options.observer?.awaitedTyping?.();
        return usb.hasInput;
      },
      read: (into, asText) => {
        this.options.observer?.awaitedTyping?.();
        const count = this.noticeCtrlC() ? 0 : usb.read(into, asText);
        if (count === 0) time.wait = { until: Infinity, isOver: () => usb.hasInput || this.python.isInterrupted };
        charge(0);
        return count;
      },
      write(bytes, asText) {
        usb.write(bytes, asText);
        charge(bytes.length * MICROS.serialByte);
      },
    };
    return {
      ...systemCalls(memory, this.flash, port, (bytes) => charge(MICROS.fileCall + bytes * MICROS.fileByte)),
      mp_js_ticks_ms: () => this.ms,
      mp_js_time_ms: () => FIRST_MOMENT + this.ms,
      mp_js_random_u32: () => this.random() * 2 ** 32,
    };
  }

  private ownCalls(): Calls {
    const { time, usb, hardware, pulses, options } = this;
    const longestMicros = 1000 * (options.longestWaitMs ?? Infinity);
    return {
      set_dispatcher: (address) => void (this.dispatcher = address),
      reset: () => this.reset(),
      soft_reset: () => void (this.restart = 'soft'),
      begin_error: () => usb.capture(),
      end_error: () => {
        const traceback = usb.release().replaceAll('\r\n', '\n').replace(BUILT_IN_FRAME, '');
        usb.print(traceback);
        // In reset, a real chip would have run nothing.
        if (this.board.isRunning()) options.observer?.failed?.(traceback);
      },

      ticks_ms: () => this.ms % TICKS_PERIOD,
      ticks_us: () => Math.floor((this.cycles - this.startCycle) / CYCLES_PER_MICRO) % TICKS_PERIOD,
      deadline: (micros) => {
        this.skippedMs += Math.max(0, micros - longestMicros) / 1000;
        return time.cycleAfter(Math.min(micros, longestMicros));
      },
      wait: (until) => {
        if (until > this.cycles) time.wait = { until: Math.ceil(until), isOver: () => this.python.isInterrupted };
        return until > this.cycles;
      },
      timer_start: (key, micros, repeats) => hardware.timers.start(key, Math.min(micros, longestMicros), repeats > 0),
      pulse_measure: (pin, level, timeoutMicros) => pulses.measure(hardware.read(pin), level > 0, timeoutMicros),
      pulse_result: () => pulses.micros,
    };
  }
}
