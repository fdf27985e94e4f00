import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { RequestHandler } from 'express';

const PATIENCE_MS = 3000;

/** Lets the calls that are under way finish before the server closes. */
@Injectable()
export class Draining {
  hasBegun = false;
  private readonly calls = new Set<Promise<unknown>>();

  /** An agent's call may wait for minutes, so only REST is waited for. */
  readonly watch: RequestHandler = (request, response, next) => {
    if (request.path.startsWith('/api/')) this.waitFor(new Promise((resolve) => response.once('close', resolve)));
    next();
  };

  waitFor(call: Promise<unknown>): void {
    const forget = () => this.calls.delete(call);
    this.calls.add(call);
    call.then(forget, forget);
  }

  /** What is cut short after all was never acknowledged, so its page sends it again. */
  async drain(closeBenches: () => Promise<unknown>): Promise<void> {
    this.hasBegun = true;
    const within = (work: Promise<unknown>) => Promise.race([work, sleep(PATIENCE_MS, undefined, { ref: false })]);
    await within(Promise.allSettled(this.calls));
    // An edit may have one more write to make between its commit and its ack.
    await within(
      closeBenches()
        .then(() => nextTurn())
        .then(() => Promise.allSettled(this.calls)),
    );
    // The last acks leave.
    await nextTurn();
  }
}
