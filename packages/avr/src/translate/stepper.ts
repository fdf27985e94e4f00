import { Cpu, type Signal, SIGNALS } from '../cpu/cpu';
import { INSTRUCTIONS } from '../cpu/decode';
import { I, packSreg, unpackSreg } from '../cpu/flags';
import { ENABLED_AT, FLASH, GATES, HEAT, HOOKS, KINDS, LIMIT, MARKS, NOW, ON_READ, ON_WRITE } from '../cpu/memory';
import { PC, PC_MASK, PENDING, REGION_SHIFT, widthOf } from '../cpu/memory';
import { REGISTERS } from '../registers';
import { Code } from '../wasm/code';
import { add, and, atMost, equal, type Expr, less, merge, not, shl, shr, Variable } from '../wasm/expr';
import { compileModule } from '../wasm/module';

/** A region is translated once this many of its instructions have been stepped. */
const HOT = 5000;

const CALLBACKS = { read: 1, write: 3, signal: 1, translate: 1 };
/** The callbacks, then the module's own functions. */
const [READ, WRITE, SIGNAL, TRANSLATE, LOAD, STORE, STEP] = [0, 1, 2, 3, 4, 5, 6] as const;

/** Writes one case of `step`, in which the opcode and so the operands are not known. */
class StepCase extends Cpu {
  jumped = false;

  constructor(
    private readonly code: Code,
    private readonly target: Variable,
    private readonly cycles: Variable,
  ) {
    super();
  }

  get(cell: Expr): Expr {
    return this.code.load(typeof cell === 'number' ? widthOf(cell) : 1, 0, cell);
  }

  set(cell: Expr, value: Expr): void {
    this.code.store(typeof cell === 'number' ? widthOf(cell) : 1, 0, cell, value);
  }

  flashWord(address: Expr): Expr {
    return this.code.load(2, FLASH, shl(address, 1));
  }

  flashByte(address: Expr): Expr {
    return this.code.load(1, FLASH, address);
  }

  jump(target: Expr): void {
    this.jumped = true;
    this.code.set(this.target, target);
  }

  branch(condition: Expr, target: Expr, extraCycles: Expr): void {
    this.jump(this.next);
    this.code.when(condition, () => {
      this.jump(target);
      this.code.set(this.cycles, add(this.cycles, extraCycles));
    });
  }

  signal(signal: Signal, unless: Expr = 0): void {
    this.code.when(not(unless), () => this.code.call(SIGNAL, SIGNALS.indexOf(signal)));
  }

  protected loadData(address: Expr): Expr {
    return this.code.call(LOAD, address);
  }

  protected storeData(address: Expr, value: Expr, mask: Expr): void {
    this.code.call(STORE, address, value, mask);
  }
}

function writeLoad(): Code {
  const address = new Variable();
  const code = new Code([address]);
  code.when(equal(address, REGISTERS.SREG), () => code.return(packSreg((cell) => code.load(1, cell))));
  code.when(and(code.load(1, HOOKS, address), ON_READ), () => code.return(code.call(READ, address)));
  code.return(code.load(1, 0, address));
  return code;
}

function writeStore(): Code {
  const [address, value, mask] = [new Variable(), new Variable(), new Variable()];
  const code = new Code([address, value, mask]);
  code.when(equal(address, REGISTERS.SREG), () => {
    unpackSreg(value, (cell, content) => code.store(1, cell, 0, content));
    code.return(0);
  });
  code.when(and(code.load(1, HOOKS, address), ON_WRITE), () => code.return(code.call(WRITE, address, value, mask)));
  code.store(1, 0, address, merge(code.load(1, 0, address), value, mask));
  code.return(0);
  return code;
}

/** `step(pc)` runs one instruction and returns the address of the next. It alone calls the peripherals. */
function writeStep(): Code {
  const pc = new Variable();
  const code = new Code([pc]);
  const [target, cycles] = [code.copy(0), code.copy(0)];
  const wasEnabled = code.load(1, I);
  code.store(4, PC, 0, pc);
  code.block((done) => {
    code.switch(code.load(1, KINDS, pc), [...INSTRUCTIONS.keys()], done, (kind) => {
      const cpu = new StepCase(code, target, cycles);
      cpu.pc = pc;
      code.set(cycles, INSTRUCTIONS[kind]?.cycles ?? 0);
      INSTRUCTIONS[kind]?.perform(cpu);
      if (!cpu.jumped) cpu.jump(cpu.next);
      code.branch(done);
    });
  });
  const now = add(code.load(4, NOW), cycles);
  code.store(4, NOW, 0, now);
  code.when(less(wasEnabled, code.load(1, I)), () => {
    code.store(4, ENABLED_AT, 0, now);
    code.when(code.load(4, PENDING), () => code.store(4, LIMIT, 0, 0));
  });
  code.return(target);
  return code;
}

/** Whether the block at `pc` is translated, holds no mark, and ends by the limit. */
export const isOpen = (code: Code, pc: Expr, now: Expr, limit: Expr) =>
  atMost(add(now, code.load(4, GATES, shl(pc, 2))), limit);

/** `run(pc)` goes on to the limit or to a mark, in translated code wherever it can, and returns where it stopped. */
function writeRun(): Code {
  const pc = new Variable();
  const code = new Code([pc]);
  code.loop((again) => {
    const [now, limit] = [code.load(4, NOW), code.load(4, LIMIT)];
    code.when(atMost(limit, now), () => code.return(pc));
    code.when(isOpen(code, pc, now, limit), () => {
      const exit = code.callFromTable(shr(pc, REGION_SHIFT), pc);
      code.set(pc, and(exit, PC_MASK));
      code.branchIf(equal(exit, pc), again);
    });
    code.when(code.load(1, MARKS, pc), () => code.return(pc));
    const region = shr(pc, REGION_SHIFT);
    const heat = add(code.load(4, HEAT, shl(region, 2)), 1);
    code.store(4, HEAT, shl(region, 2), heat);
    code.when(equal(heat, HOT), () => code.call(TRANSLATE, region));
    code.set(pc, code.call(STEP, pc));
    code.branch(again);
  });
  code.return(pc);
  return code;
}

let module: WebAssembly.Module | undefined;

/** The part of the engine that is the same for every program. */
export function stepperModule(): WebAssembly.Module {
  module ??= compileModule({ load: writeLoad(), store: writeStore(), step: writeStep(), run: writeRun() }, CALLBACKS);
  return module;
}
