import type { ClassInfo, ClassSettings } from '@benchroom/protocol';
import { call } from '$lib/app';
import { toastError } from '$lib/ui';

/** The class's switches. A change shows at once, and springs back if the server refuses it. */
export class Controls {
  readonly #saved = $derived.by(() => JSON.stringify(this.info()));
  /** Follows the server again as soon as any setting changes there. */
  #known = $derived(JSON.parse(this.#saved) as ClassInfo);
  /** Changes on their way, which the news of an earlier one must not undo. */
  #sent = $state.raw<Partial<ClassSettings>[]>([]);
  readonly now = $derived(this.#sent.reduce<ClassInfo>((info, changes) => ({ ...info, ...changes }), this.#known));

  constructor(private readonly info: () => ClassInfo) {}

  set = async (changes: Partial<ClassSettings>): Promise<void> => {
    this.#sent = [...this.#sent, changes];
    await call('updateClass', { classId: this.now.id, ...changes }).then((saved) => (this.#known = saved), toastError);
    this.#sent = this.#sent.filter((other) => other !== changes);
  };
}
