import { languageOf } from '@benchroom/circuit';
import type { Files, ShownFinding } from '@benchroom/protocol';
import { call, RefusedError } from '$lib/app';
import type { Firmware } from '$lib/bench/live/stepper';
import { toastError } from '$lib/ui';
import { t } from './messages';
import type { OpenBench } from './open-bench.svelte';

interface Build {
  files: Files;
  hex: string | null;
  findings: ShownFinding[];
}

/** What the server is asked to do with the saved work: compile it for a run, or test it. */
export class Trials {
  #build = $state.raw<Build>();
  #asking = $state(false);
  /** The code differs from what was last compiled. */
  readonly codeChanged = $derived.by(() => this.#build !== undefined && this.#build.files !== this.bench.files);
  readonly buildErrors = $derived(this.#build?.hex === null && !this.codeChanged ? this.#build.findings : []);

  readonly result = $derived.by(() => this.bench.state.test);
  readonly stale = $derived.by(() => this.result !== null && this.result.revision !== this.bench.state.revision);
  readonly testing = $derived.by(() => this.#asking || this.bench.state.testing);

  constructor(
    private readonly bench: OpenBench,
    private readonly onTested: (passed: boolean) => void,
  ) {}

  async test(): Promise<void> {
    this.#asking = true;
    try {
      await this.#saved();
      this.onTested((await call('runTest', this.bench.ids)).passed);
    } catch (error) {
      toastError(error);
    } finally {
      this.#asking = false;
    }
  }

  /** Python, and a sketch that is unchanged, run without the server, so also offline. */
  async firmware(): Promise<Firmware | null> {
    if (languageOf(this.bench.wiring) === 'python') {
      this.#build = { files: this.bench.files, hex: null, findings: [] };
      return { python: this.bench.files };
    }
    const hasSketch = Object.keys(this.bench.files).some((name) => /\.(ino|cpp)$/.test(name));
    if (!this.bench.hasCode || !hasSketch) return {};
    try {
      if (!this.#build?.hex || this.codeChanged) {
        await this.#saved();
        const { files } = this.bench;
        this.#build = { files, ...(await call('build', this.bench.ids)) };
      }
      return this.#build.hex === null ? null : { hex: this.#build.hex };
    } catch (error) {
      toastError(error);
      return null;
    }
  }

  async #saved(): Promise<void> {
    if (!(await this.bench.session.whenSaved()))
      throw new RefusedError({ refused: 'offline', message: t('needsServer') });
  }
}
