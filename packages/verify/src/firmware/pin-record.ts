import type { CircuitState } from '@benchroom/circuit';
import type { Simulation } from '@benchroom/circuit/simulation';
import type { Observed, PinUse } from './observed';

const MOST_STATES_PER_PIN = 40;

/** What a program has done with each of its board's pins, by their names. */
export class PinRecord {
  private readonly uses = new Map<string, Set<PinUse>>();
  private readonly reads = new Map<string, Map<CircuitState, number>>();
  private guessed: readonly string[] = [];

  /** A typed number may be taken for a pin. If that pin cannot be dimmed or read, the guess is to blame. */
  distrust(pins: readonly string[]): void {
    this.guessed = pins;
  }

  note(pin: string, use: PinUse): void {
    if (use === 'dimmed' && this.guessed.includes(pin)) return;
    this.uses.set(pin, (this.uses.get(pin) ?? new Set<PinUse>()).add(use));
  }

  noteRead(pin: string, use: PinUse, state: CircuitState): void {
    if (this.guessed.includes(pin)) return;
    this.note(pin, use);
    const states = this.reads.get(pin) ?? new Map<CircuitState, number>();
    this.reads.set(pin, states);
    if (states.has(state) || states.size < MOST_STATES_PER_PIN) states.set(state, (states.get(state) ?? 0) + 1);
  }

  result(simulation: Simulation): Pick<Observed, 'uses' | 'reads'> {
    for (const { state } of simulation.visited()) {
      for (const [pin, drive] of Object.entries(state.conditions.drives)) {
        this.note(pin, drive === 'pull-up' || drive === 'pull-down' ? drive : 'output');
        if (drive === 'high') this.note(pin, 'driven-high');
      }
    }
    return {
      uses: this.uses,
      reads: [...this.reads].flatMap(([pin, states]) =>
        [...states].map(([{ conditions }, count]) => ({ pin, conditions, count })),
      ),
    };
  }
}
