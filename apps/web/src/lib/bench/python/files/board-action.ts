import { Action, RefusedError } from '$lib/app';
import { problemOf } from '$lib/bench/desk/problems';

/** What a dialog's button does on the board. Its trouble is put into words, for the dialog to show. */
export const boardAction = (work: () => Promise<unknown>) =>
  new Action(() =>
    work().catch((error: unknown) => {
      throw new RefusedError(problemOf(error, true));
    }),
  );
