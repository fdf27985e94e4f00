import type { Me } from '@benchroom/protocol';
import { keepFor, keptMe } from '$lib/bench/offline/kept';
import { orKept } from '$lib/bench/offline/or-kept';
import { call, isPassing, type RefusedError } from './api';

/** Set while a sign-out waits for the server, since a page cannot drop the cookie by itself. */
const LEAVING = 'benchroom.leaving';

class Session {
  /** Undefined until the server has answered. */
  current = $state.raw<Me>();
  /** The server did not answer, so `current` is what the device has kept. */
  unreached = $state(false);

  get student() {
    return this.current?.student ?? null;
  }

  get teacher() {
    return this.current?.teacher ?? null;
  }

  /** The class of a human TA who came in by a link for the day. */
  get assisting() {
    return this.student?.person.kind === 'assistant' ? this.student.classId : null;
  }

  /** Ends the session. With the server out of reach, no page opens for it again, and the first to get through ends it. */
  async leave(): Promise<void> {
    localStorage.setItem(LEAVING, '');
    await keepFor();
    await this.#finishLeaving().catch((error: RefusedError) => {
      if (!isPassing(error.refusal)) throw error;
    });
  }

  async #finishLeaving(): Promise<void> {
    await call('signOut', {});
    localStorage.removeItem(LEAVING);
  }

  /** Someone has signed in, and their session has taken the place of any that was ending. */
  arrive(found: Me): void {
    localStorage.removeItem(LEAVING);
    this.current = found;
  }

  /** With the server out of reach, it is the student whom the device last knew to be signed in. */
  async refresh(): Promise<Me> {
    if (localStorage.getItem(LEAVING) !== null) {
      this.current = undefined;
      await this.#finishLeaving();
    }
    const asking = call('me', {}).then((found) => {
      void keepFor(found);
      this.unreached = false;
      return (this.current = found);
    });
    return orKept(asking, async () => {
      const kept = await keptMe();
      this.unreached = kept !== undefined;
      return kept && (this.current ??= kept);
    });
  }
}

/** Who is signed in on this browser. */
export const me = new Session();
