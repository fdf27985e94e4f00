import type { BoardFirmware, Files } from '@benchroom/protocol';
import { call, RefusedError } from '$lib/app';
import type { OpenBench } from '$lib/bench/workbench/open-bench.svelte';
import { t } from './messages';

/** Fetches the firmware of the bench's code, and keeps what the student should know about it. */
export class Firmware {
  building = $state(false);
  #held = $state.raw<BoardFirmware & { files: Files; wiring: object }>();

  constructor(private readonly bench: OpenBench) {}

  /** Firmware that was not sent on, for as long as the bench is unchanged: it has errors, or needs a second look. */
  get held(): BoardFirmware | undefined {
    const held = this.#held;
    return held?.files === this.bench.files && held.wiring === this.bench.wiring ? held : undefined;
  }

  /** With `warn`, holds back firmware that has anything to warn of. */
  async build({ warn }: { warn: boolean }): Promise<{ hex: string; baud: number | null } | undefined> {
    this.building = true;
    this.#held = undefined;
    try {
      if (!(await this.bench.session.whenSaved()))
        throw new RefusedError({ refused: 'offline', message: t('offline') });
      const { files, wiring } = this.bench;
      const firmware = await call('buildForBoard', this.bench.ids);
      const { hex, baud, findings, serialPins } = firmware;
      if (hex !== null && !(warn && findings.length + serialPins.length > 0)) return { hex, baud };
      this.#held = { ...firmware, files, wiring };
    } finally {
      this.building = false;
    }
  }

  dismiss(): void {
    this.#held = undefined;
  }
}
