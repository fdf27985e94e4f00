import type { Failure, Firmware, Frame, Order } from './stepper';

const FRAME_MS = 25;
/** Time that was lost, as in a hidden tab, is not made up for. */
const LONGEST_STEP_MS = 100;

interface Host {
  order(ms: number): Order;
  frame(frame: Frame): void;
  failed(failure: Failure): void;
}

/** Keeps a worker's simulated time in step with the clock on the wall, one order and one answer at a time. */
export class Pacer {
  /** Simulated time over real time, lately. Below 1, this device cannot keep up. */
  speed = 1;
  private readonly worker = new Worker(new URL('./simulation.worker.ts', import.meta.url), { type: 'module' });
  private timer?: ReturnType<typeof setTimeout>;
  private askedAt = performance.now();
  private reachedMs = 0;

  constructor(
    private readonly host: Host,
    firmware: Firmware,
  ) {
    this.worker.addEventListener('message', ({ data }: MessageEvent<Frame | Failure>) =>
      typeof data === 'string' ? host.failed(data) : this.answered(data),
    );
    this.worker.addEventListener('error', () => host.failed('broken'));
    this.worker.postMessage({ ...host.order(0), firmware });
  }

  close(): void {
    clearTimeout(this.timer);
    this.worker.terminate();
  }

  private answered(frame: Frame): void {
    const took = performance.now() - this.askedAt;
    const advanced = frame.ms - this.reachedMs;
    this.reachedMs = frame.ms;
    if (advanced > 0) this.speed += (Math.min(1, advanced / took) - this.speed) / 20;
    this.timer = setTimeout(() => this.ask(), FRAME_MS - took);
    this.host.frame(frame);
  }

  private ask(): void {
    const now = performance.now();
    this.worker.postMessage(this.host.order(Math.min(now - this.askedAt, LONGEST_STEP_MS)));
    this.askedAt = now;
  }
}
