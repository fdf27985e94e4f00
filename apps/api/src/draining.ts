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
    if (request.path.startsWith('/api/')) {
      const call = new Promise((resolve) => response.once('close', resolve));
      this.calls.add(call);
      void call.then(() => this.calls.delete(call));
    }
    next();
  };

  /** What is cut short after all was never acknowledged, so its page sends it again. */
  async drain(closeBenches: () => Promise<unknown>): Promise<void> {
    this.hasBegun = true;
    let timer: NodeJS.Timeout | undefined;
    const within = (work: Promise<unknown>) =>
      Promise.race([work, new Promise((resolve) => (timer = setTimeout(resolve, PATIENCE_MS)))]).finally(() =>
        clearTimeout(timer),
      );
    await within(Promise.all(this.calls));
    await within(closeBenches());
    // The last acks leave.
    await new Promise(setImmediate);
  }
}
