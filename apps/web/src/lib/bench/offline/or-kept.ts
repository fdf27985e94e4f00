import { RefusedError } from '$lib/app/api';

/** A server that has lost its network may leave a request open for minutes. */
const PATIENCE_MS = 4000;

/** What the server says or, if it is out of reach or keeps silent, what `recall` finds. A refusal stays a refusal. */
export function orKept<Value>(asking: Promise<Value>, recall: () => Promise<Value | undefined>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const fallBack = async () => {
      const kept = await recall();
      if (kept !== undefined) resolve(kept);
    };
    const timer = setTimeout(fallBack, PATIENCE_MS);
    asking
      .then(resolve, async (error: unknown) => {
        if (error instanceof RefusedError && error.refusal.refused === 'offline') await fallBack();
        reject(error);
      })
      .finally(() => clearTimeout(timer));
  });
}
