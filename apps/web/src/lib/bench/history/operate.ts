import type { Operation, RestOutput } from '@benchroom/protocol';
import { uuidv4 } from 'lib0/random';
import { call, RefusedError } from '$lib/app';

let unanswered: { request: string; client: string } | undefined;

/** Sends one operation and waits for its outcome. Sent again after a lost reply, it is still applied once. */
export async function operate(benchId: string, operation: Operation): Promise<RestOutput<'operate'>> {
  const request = JSON.stringify([benchId, operation]);
  const client = unanswered?.request === request ? unanswered.client : (uuidv4() as string);
  unanswered = undefined;
  return call('operate', { benchId, client, counter: 1, operation }).catch((error: unknown) => {
    if (error instanceof RefusedError && ['offline', 'not_saved'].includes(error.refusal.refused))
      unanswered = { request, client };
    throw error;
  });
}
