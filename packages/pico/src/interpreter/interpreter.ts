import { ADDRESSES } from '../generated/engine';
import { writeHostModule } from './calls';
import { createEngine, type Engine, EngineFault, type Imports } from './engine';
import { Memory } from './memory';

/** A Pico has about 230 kB free. The rest holds the built-in modules, which a real one keeps in flash. */
const HEAP_BYTES = 256 * 1024;
const PYSTACK_WORDS = 2048;
/** For the variables of all calls under way while paused, and for short texts on their way in. */
const PAUSE_BYTES = 384 * 1024;
const TEXT_BYTES = 512;
/** Far more than starting up or collecting garbage takes, unless Python has written over the interpreter's memory. */
const UNPAUSED_FUEL = 20_000_000;
const CALLBACKS_PENDING = 0;
const CALLBACKS_AND_NO_EXCEPTION = 2;
const RAW_REPL = 1;
/** Made once, or each Python exception would record a stack. One that no `invoke` catches is a crash. */
const LONG_JUMP = new EngineFault('longjmp');

type Indirect = (a?: number, b?: number, c?: number, d?: number, e?: number) => number;
type Task = (engine: Engine) => unknown;

/** The memory of an interpreter that has just started. Each later one begins as a copy. */
let fresh: { bytes: Uint8Array; pauseBuffer: number; textBuffer: number } | undefined;

export interface Surroundings {
  imports(memory: () => Memory): Imports;
  /** The fuel has run out. Returns whether there is more; if not, the interpreter pauses. */
  refuel(): boolean;
}

/** MicroPython, with a way to pause it anywhere. It runs one task at a time. */
export class Interpreter {
  private readonly engine: Engine;
  private readonly memory: Memory;
  private readonly functions: (Indirect | undefined)[] = [];
  private readonly pauseBuffer: number;
  private readonly textBuffer: number;
  private task: Task | undefined;
  private phase: 'running' | 'unpausable' | 'pausing' | 'collecting' | 'resuming' = 'running';
  /** Where the stack stood in each `invoke` that a pause has left. */
  private readonly invokeStacks: number[] = [];
  private granted = 0;

  constructor(private readonly surroundings: Surroundings) {
    const imports: Imports = {
      ...surroundings.imports(() => this.memory),
      spent: () => this.spent(),
      collect: () => this.pause('collecting'),
      emscripten_resize_heap: () => 0,
      _emscripten_throw_longjmp() {
        throw LONG_JUMP;
      },
    };
    this.engine = createEngine((name) => (name.startsWith('invoke_') ? this.invoke : imports[name]));
    this.memory = new Memory(this.engine.memory.buffer);
    this.engine.emscripten_stack_init();
    fresh ??= this.unpaused(() => this.startUp());
    this.memory.bytes.set(fresh.bytes);
    this.pauseBuffer = fresh.pauseBuffer;
    this.textBuffer = fresh.textBuffer;
    this.grant(0);
  }

  get isBusy(): boolean {
    return this.task !== undefined;
  }

  /** False during a moment of housekeeping, in which no time passes. */
  get isTimed(): boolean {
    return this.phase !== 'unpausable';
  }

  get hasPendingException(): boolean {
    return this.memory.word(ADDRESSES.pendingException) !== 0;
  }

  /** A handler is waiting for its turn, or a Ctrl-C to be raised. */
  get isInterrupted(): boolean {
    return this.hasPendingException || this.memory.view.getInt16(ADDRESSES.schedulerState, true) === CALLBACKS_PENDING;
  }

  get isRawRepl(): boolean {
    return this.memory.word(ADDRESSES.replMode) === RAW_REPL;
  }

  /** The byte that interrupts the program, or -1. */
  get interruptByte(): number {
    return this.engine.mp_hal_get_interrupt_char();
  }

  grant(fuel: number): void {
    this.engine.fuel.value = this.granted = fuel;
  }

  /** The fuel used since the last grant. What was left is taken back. */
  takeUsed(): number {
    const used = this.granted - this.engine.fuel.value;
    this.grant(0);
    return used;
  }

  raiseKeyboardInterrupt(): void {
    this.engine.mp_sched_keyboard_interrupt();
  }

  /** Queues a call of the Python function at an address. As on a board, it is dropped if the queue is full. */
  schedule(callback: number, argument: number): void {
    this.engine.mp_sched_schedule(callback, (argument << 1) | 1);
  }

  beginCode(source: string): void {
    this.task = this.execution(source, this.textBuffer);
  }

  beginRepl(raw: boolean): void {
    this.memory.setWord(ADDRESSES.replMode, Number(raw));
    this.task = (engine) => engine.mp_js_repl_init();
  }

  /** The task's result is true when the REPL asks for a soft reset. */
  beginKey(byte: number): void {
    this.task = (engine) => engine.mp_js_repl_process_char(byte) !== 0;
  }

  beginCallbacks(): void {
    this.task = (engine) => engine.mp_handle_pending(CALLBACKS_AND_NO_EXCEPTION);
  }

  /** Goes on with the task until it ends or pauses. Returns its result if it has ended. */
  work(): unknown {
    const { engine, task } = this;
    for (;;) {
      if (this.phase === 'resuming') engine.asyncify_start_rewind(this.pauseBuffer);
      const result = task?.(engine);
      const { phase } = this;
      if (phase === 'running') {
        this.task = undefined;
        return result;
      }
      engine.asyncify_stop_unwind();
      this.phase = 'running';
      if (phase === 'collecting') this.collectGarbage();
      this.phase = 'resuming';
      if (phase === 'pausing') return undefined;
    }
  }

  private spent(): void {
    if (this.phase === 'unpausable') throw new EngineFault('endless');
    if (this.phase === 'resuming' || !this.surroundings.refuel()) this.pause('pausing');
  }

  /** A pause unwinds all calls into a buffer. Resuming makes them again, up to this one. */
  private pause(phase: 'pausing' | 'collecting'): void {
    if (this.phase === 'resuming') {
      this.engine.asyncify_stop_rewind();
      this.phase = 'running';
    } else if (this.phase === 'running') {
      this.memory.setWord(this.pauseBuffer, this.pauseBuffer + 8);
      this.memory.setWord(this.pauseBuffer + 4, this.pauseBuffer + PAUSE_BYTES);
      this.engine.asyncify_start_unwind(this.pauseBuffer);
      this.phase = phase;
    }
  }

  /** The collector takes Python's stack for a root, so that is shown to it together with C's stack and variables. */
  private collectGarbage(): void {
    const { engine, memory } = this;
    const pystack = [memory.word(ADDRESSES.pystackStart), memory.word(ADDRESSES.pystackTop)] as const;
    const cStack = [engine.emscripten_stack_get_current(), engine.emscripten_stack_get_base()] as const;
    let end = memory.word(this.pauseBuffer);
    for (const [from, to] of [pystack, cStack]) {
      memory.bytes.copyWithin(end, from, to);
      end += to - from;
    }
    this.unpaused(() => {
      memory.setWord(ADDRESSES.pystackStart, this.pauseBuffer);
      memory.setWord(ADDRESSES.pystackTop, end);
      engine.gc_collect_start();
      memory.setWord(ADDRESSES.pystackStart, pystack[0]);
      memory.setWord(ADDRESSES.pystackTop, pystack[1]);
      engine.gc_collect_end();
    });
  }

  /** Its fuel is paid afterwards. */
  private unpaused<Result>(work: () => Result): Result {
    const { fuel } = this.engine;
    const before = fuel.value;
    fuel.value = UNPAUSED_FUEL;
    this.phase = 'unpausable';
    const result = work();
    this.phase = 'running';
    fuel.value = before - (UNPAUSED_FUEL - fuel.value);
    return result;
  }

  /** A call that C's `longjmp`, and so any Python exception, may leave. */
  private readonly invoke = (index: number, a: number, b: number, c: number, d: number, e: number): number => {
    const { engine } = this;
    const stack =
      (this.phase === 'resuming' ? this.invokeStacks.pop() : undefined) ?? engine.emscripten_stack_get_current();
    try {
      const result = (this.functions[index] ??= engine.__indirect_function_table.get(index) as Indirect)(a, b, c, d, e);
      if (this.phase === 'pausing' || this.phase === 'collecting') this.invokeStacks.push(stack);
      return result;
    } catch (thrown) {
      // Python has written over a pointer, which now names no function or one of another kind.
      if (thrown instanceof TypeError) throw new EngineFault('invoke', { cause: thrown });
      if (thrown !== LONG_JUMP) throw thrown;
      engine._emscripten_stack_restore(stack);
      engine.setThrew(1, 0);
      return 0;
    }
  };

  private execution(source: string, buffer: number): Task {
    const text = buffer + 12;
    const { written } = new TextEncoder().encodeInto(source, this.memory.span(text, TEXT_BYTES - 12));
    return (engine) => engine.mp_js_do_exec(text, written, buffer);
  }

  private startUp(): NonNullable<typeof fresh> {
    const { engine, memory } = this;
    engine.__wasm_call_ctors();
    engine.mp_js_init(PYSTACK_WORDS, HEAP_BYTES);
    engine.proxy_c_init();
    const textBuffer = engine.malloc(TEXT_BYTES);
    const pauseBuffer = engine.malloc(PAUSE_BYTES);
    writeHostModule(memory, textBuffer);
    memory.bytes.set(new TextEncoder().encode('_host\0'), textBuffer + 12);
    engine.mp_js_register_js_module(textBuffer + 12, textBuffer);
    // Nothing of a bench may be imported here, since every later bench gets this memory.
    this.execution(
      "__import__('sys').path[:] = ['/rom', '.frozen']; __import__('_board').prepare()",
      textBuffer,
    )(engine);
    if (memory.word(textBuffer) < 0) throw new Error(memory.text(memory.word(textBuffer + 8)));
    engine.gc_collect_start();
    engine.gc_collect_end();
    return { bytes: memory.bytes.slice(), pauseBuffer, textBuffer };
  }
}
