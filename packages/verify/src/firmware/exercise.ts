import type { Bench, InputValue } from '@benchroom/circuit';
import type { Simulation } from '@benchroom/circuit/simulation';
import { pinWirings } from '../analysis/pin-wiring';
import { Survey } from '../analysis/survey';
import type { Typing } from '../code/typing';
import type { Observed } from './observed';
import { planFurtherSteps, planSteps } from './plan';

/** A stage lasts until the program has had its turn, within these bounds. */
export interface Stage {
  least: number;
  most: number;
}

export const SLICE_MS = 20;
/** How far the program's count of milliseconds is moved on after each slice. */
export const SKIP_MS = 500;
/** Longer than a servo's period and than a buzzer's slowest note, so that hand-made pulses keep their meaning. */
export const LONGEST_WAIT_MS = 30;

const REST: Stage = { least: 300, most: 3000 };
const STEP: Stage = { least: 60, most: 600 };
/** All steps together. With many inputs each gets less, but never under its least. */
const STEPS_MS = 6000;
const FURTHER_STEPS_MS = 2000;
/** Long enough for a line to arrive at 9,600 baud, and for the wait for more of it to end. */
const LINE: Stage = { least: 120, most: 300 };
const MOST_VISITS = 300;

/** How one kind of chip is run. */
interface Runner {
  runStage(stage: Stage): void;
  /** Asked once, when the inputs have been worked. Nothing if the program has not looked for keys. */
  typing(): Typing | undefined;
  afterRest?(): void;
  beforeGuessing(numbers: number[]): void;
}

/** Whether some part that a pin should work has not been switched both ways, so that its code may not have run. */
function hasIdleLoad(survey: Survey, simulation: Simulation): boolean {
  const seen = simulation.visited().map(({ state }) => state.conditions.drives);
  const wasSwitched = (pin: string) => ['high', 'low'].every((level) => seen.some((drives) => drives[pin] === level));
  return pinWirings(survey).some(({ pin, needs }) => needs.has('level') && !wasSwitched(pin.name));
}

function circuitSoFar(simulation: Simulation): Pick<Observed, 'ms' | 'visits' | 'complaints'> {
  const longest = simulation
    .visited()
    .sort((a, b) => b.ms - a.ms)
    .slice(0, MOST_VISITS);
  return {
    ms: simulation.ms,
    visits: longest.map(({ state, ms }) => ({ conditions: state.conditions, ms })),
    complaints: structuredClone(simulation.complaints()),
  };
}

/** Runs a stage at rest, and then one for each way of working the inputs and for each line that is typed. */
export function exercise(bench: Bench, simulation: Simulation, runner: Runner) {
  function work(steps: InputValue[][], allMs = STEPS_MS): void {
    const most = Math.max(STEP.least, Math.min(STEP.most, allMs / steps.length));
    for (const inputs of steps) {
      for (const { part, name, value } of inputs) simulation.setInput(part, name, value);
      runner.runStage({ least: STEP.least, most });
    }
  }

  function type(lines: string[]): void {
    for (const line of lines) {
      simulation.writeSerial(new TextEncoder().encode(line));
      runner.runStage(LINE);
    }
  }

  const survey = new Survey(bench);
  runner.runStage(REST);
  runner.afterRest?.();
  work(planSteps(survey));
  const typing = runner.typing();
  type(typing?.commands ?? []);

  // What follows shows more of the code, but is not how the circuit is meant to be used: two keys may join two outputs.
  const circuit = circuitSoFar(simulation);
  if (typing) {
    runner.beforeGuessing(typing.numbers.map(Number));
    type(typing.numbers);
    work(planSteps(survey), FURTHER_STEPS_MS);
  }
  if (hasIdleLoad(survey, simulation)) work(planFurtherSteps(survey), FURTHER_STEPS_MS);
  return circuit;
}
