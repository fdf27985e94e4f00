import { type Frame, LIMITS, type Refusal, type ViewKind } from '@benchroom/protocol';
import { call, refusalOf } from '$lib/app';

/** Fetches a photo once, or a camera's frames for as long as the page is in view. The server sets their pace. */
export class Watching {
  frame = $state.raw<Frame>();
  refusal = $state.raw<Refusal>();

  constructor(target: { benchId: string; viewId: string }, kind: ViewKind) {
    $effect(() => {
      const left = new AbortController();
      void this.#follow(target, kind, left.signal);
      return () => left.abort();
    });
  }

  async #follow(target: { benchId: string; viewId: string }, kind: ViewKind, signal: AbortSignal): Promise<void> {
    const rest = () => new Promise((resolve) => setTimeout(resolve, LIMITS.camera.everyMs));
    while (!signal.aborted) {
      if (document.hidden) {
        this.frame = undefined;
        await rest();
        continue;
      }
      try {
        this.frame = await call('lookAtDesk', target, signal);
        this.refusal = undefined;
        if (kind === 'photo') return;
      } catch (error) {
        // An old frame must not pass for a live one.
        this.frame = undefined;
        this.refusal = refusalOf(error);
        await rest();
      }
    }
  }
}
