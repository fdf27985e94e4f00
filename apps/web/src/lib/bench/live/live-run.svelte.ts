import type { Bench } from '@benchroom/circuit';
import type { InputSetting, OnInput, Target } from '$lib/bench/canvas/props';
import { toast } from '$lib/ui';
import { t } from './messages';
import { keepUnchanged, NOTHING } from './outputs';
import { Pacer } from './pacer';
import { appendSerial } from './serial-log';
import { SimulatedPort } from './simulated-port';
import { Speaker } from './speaker';
import type { Failure, Firmware, Frame, Order } from './stepper';

const PROBE_WINDOW_MS = 10_000;
const SLOW_SPEED = 0.7;

/** The bench switched on: what its parts show, what it prints and what the probe reads. */
export class LiveRun {
  phase = $state<'stopped' | 'starting' | 'running' | 'paused'>('stopped');
  outputs = $state.raw(NOTHING);
  /** What the student has set. It is kept for the next run. */
  inputs = $state.raw<InputSetting[]>([]);
  serial = $state('');
  samples = $state.raw<Frame['samples']>([]);
  seconds = $state(0);
  slow = $state(false);
  muted = $state(false);
  /** The serial port of the board while it is on. Each run has a new one. */
  port = $state.raw<SimulatedPort>();
  #probe = $state.raw<Target | null>(null);

  #session?: { speaker: Speaker; pacer?: Pacer; bench?: Bench; probe?: Target | null };
  #unsent: Pick<Order, 'inputs' | 'typed'> = { inputs: [], typed: [] };
  #decoder = new TextDecoder();

  constructor(
    private readonly bench: () => Bench,
    /** Whether the teacher has muted the class. */
    readonly silenced: () => boolean,
  ) {}

  get on(): boolean {
    return this.phase === 'running' || this.phase === 'paused';
  }

  get probe(): Target | null {
    return this.#probe;
  }

  set probe(target: Target | null) {
    this.#probe = target;
    this.samples = [];
  }

  /** `load` gives null when there is nothing that can run. */
  async start(load: () => Promise<Firmware | null>): Promise<void> {
    this.stop();
    this.phase = 'starting';
    this.#session = { speaker: new Speaker() };
    const session = this.#session;
    const firmware = await load();
    if (session !== this.#session) return;
    if (!firmware) return this.stop();
    this.serial = '';
    this.samples = [];
    this.#unsent = { inputs: [...this.inputs], typed: [] };
    this.#decoder = new TextDecoder();
    const host = { order: this.#order, frame: this.#show, failed: this.#failed };
    session.pacer = new Pacer(host, firmware);
  }

  togglePause(): void {
    if (this.on) this.phase = this.phase === 'paused' ? 'running' : 'paused';
  }

  stop(): void {
    this.#session?.pacer?.close();
    this.#session?.speaker.close();
    this.#session = undefined;
    this.port?.unplug();
    this.port = undefined;
    this.phase = 'stopped';
    this.outputs = NOTHING;
    this.inputs = this.inputs.filter(({ name }) => name !== 'pressed' && name !== 'motion');
  }

  setInput: OnInput = (part, name, value) => {
    const others = this.inputs.filter((input) => input.part !== part || input.name !== name);
    this.inputs = [...others, { part, name, value }];
    this.#unsent.inputs.push({ part, name, value });
  };

  print(text: string): void {
    this.serial = appendSerial(this.serial, text);
  }

  type(text: string): void {
    this.#unsent.typed.push(new TextEncoder().encode(text));
  }

  get #advancing(): boolean {
    return this.phase === 'running' && !document.hidden;
  }

  #order = (ms: number): Order => {
    const bench = this.bench();
    const rewired = bench !== this.#session?.bench;
    if (this.#session) Object.assign(this.#session, { bench, probe: this.#probe });
    const order = { ...this.#unsent, ms: this.#advancing ? ms : 0, probe: this.#probe };
    this.#unsent = { inputs: [], typed: [] };
    return rewired ? { ...order, bench } : order;
  };

  #show = ({ ms, outputs, serial, samples }: Frame): void => {
    if (this.phase === 'starting') {
      this.phase = 'running';
      this.port = new SimulatedPort((bytes) => this.#unsent.typed.push(bytes));
    }
    this.seconds = Math.floor(ms / 1000);
    this.slow = (this.#session?.pacer?.speed ?? 1) < SLOW_SPEED;
    this.#session?.speaker.play(this.#advancing && !this.muted && !this.silenced() ? outputs : NOTHING);
    this.outputs = keepUnchanged(this.outputs, outputs);
    if (serial.length > 0) {
      // Whoever has opened the port knows what is output and what is their own traffic.
      if (this.port?.readable) this.port.hear(serial);
      else this.print(this.#decoder.decode(serial, { stream: true }));
    }
    if (samples.length > 0 && this.#session?.probe === this.#probe) {
      this.samples = [...this.samples.filter(([at]) => at > ms - PROBE_WINDOW_MS), ...samples];
    }
  };

  #failed = (failure: Failure): void => {
    this.stop();
    toast(t(`failure.${failure}`), { tone: 'danger' });
  };
}
