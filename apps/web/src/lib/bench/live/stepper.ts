import type { Bench, InputValue, PartOutputs } from '@benchroom/circuit';
import { ammeter, Simulation, voltmeter, type SimulationOptions } from '@benchroom/circuit/simulation';
import type { Files } from '@benchroom/protocol';
import type { Target } from '$lib/bench/canvas/props';

/** A sketch's Intel HEX, or a Pico's files. With neither, the board only gives power. */
export interface Firmware {
  hex?: string;
  python?: Files;
}

/** What the page asks of the simulation. The first order carries the bench, and the firmware if there is any. */
export interface Order {
  /** Simulated time to advance. */
  ms: number;
  firmware?: Firmware;
  bench?: Bench;
  inputs: InputValue[];
  typed: Uint8Array[];
  probe: Target | null;
}

export interface Frame {
  /** Simulated time since the start. */
  ms: number;
  outputs: PartOutputs;
  serial: Uint8Array;
  /** Volts of a terminal or milliamps of a part; null while a terminal floats. */
  samples: [ms: number, value: number | null][];
}

export type Failure = 'tangled' | 'broken';

const SLICE_MS = 10;
/** A slow device answers with less simulated time, so that Stop and the controls still feel quick. */
const PATIENCE_MS = 80;
/** A tap is shorter than a frame, and a sketch would never see it. */
const SHORTEST_PRESS_MS = 80;

/** Advances one simulation by an order at a time. It never runs ahead of the page, so no output can pile up. */
export class Stepper {
  private readonly simulation: Simulation;
  private bytes: number[] = [];
  private readonly waiting: InputValue[] = [];
  private heldUntil = 0;

  constructor(
    private bench: Bench,
    firmware?: SimulationOptions,
  ) {
    this.simulation = new Simulation(bench, { ...firmware, onSerial: (byte) => this.bytes.push(byte) });
  }

  step({ ms, bench, inputs, typed, probe }: Order): Frame {
    const { simulation } = this;
    if (bench && bench !== this.bench) simulation.setBench((this.bench = bench));
    for (const bytes of typed) simulation.writeSerial(bytes);
    this.waiting.push(...inputs);

    const measure = probe && this.meter(probe);
    const samples: Frame['samples'] = [];
    const deadline = performance.now() + PATIENCE_MS;
    this.applyInputs();
    for (let left = ms; left > 0 && performance.now() < deadline; left -= SLICE_MS) {
      simulation.run(Math.min(left, SLICE_MS));
      this.applyInputs();
      if (measure) samples.push([simulation.ms, measure()]);
    }

    const serial = Uint8Array.from(this.bytes);
    this.bytes = [];
    return { ms: simulation.ms, outputs: simulation.outputs(), serial, samples };
  }

  private applyInputs(): void {
    for (let input = this.waiting[0]; input; input = this.waiting[0]) {
      const { part, name, value } = input;
      if (name === 'pressed' || name === 'motion') {
        if (value > 0) this.heldUntil = this.simulation.ms + SHORTEST_PRESS_MS;
        else if (this.simulation.ms < this.heldUntil) return;
      }
      this.simulation.setInput(part, name, value);
      this.waiting.shift();
    }
  }

  private meter(probe: Target): () => number | null {
    const { simulation, bench } = this;
    return 'part' in probe ? ammeter(simulation, bench, probe.part) : voltmeter(simulation, probe.terminal);
  }
}
