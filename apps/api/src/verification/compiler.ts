import { setTimeout as sleep } from 'node:timers/promises';
import type { CompilerStatus, Files } from '@benchroom/protocol';
import { type Build, describeStatus, Toolchain } from '@benchroom/toolchain';
import type { Read, Reading } from '@benchroom/toolchain/reading';
import type { Run } from '@benchroom/toolchain/supervise';
import type { Locale } from '@benchroom/words';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { refuse } from '../access/refused';
import { Settings } from '../settings';
import { Signals } from '../signals';
import { Launcher } from './launcher';
import { Pools } from './pools';

/** Just after a start, finding the compiler takes a moment. An install takes longer than anyone should wait. */
const PATIENCE_MS = 10_000;
const READING_MS = 30_000;

/** The server's toolchain. A class runs on wiring checks while it is being installed, or if that fails. */
@Injectable()
export class Compiler implements OnModuleDestroy {
  readonly toolchain: Toolchain;
  private readonly launcher = new Launcher();
  private preparing?: Promise<unknown>;

  constructor(
    settings: Settings,
    pools: Pools,
    private readonly signals: Signals,
  ) {
    const supervisor = (run: Run) => this.launcher.run(run);
    const reader = (reading: Reading) => pools.run<Read>('readSketch', reading, READING_MS);
    const { closed } = this.launcher;
    this.toolchain = new Toolchain({
      dataFolder: settings.dataFolder,
      supervisor,
      closed,
      reader,
      ...settings.toolchain,
    });
  }

  get isReady(): boolean {
    return this.toolchain.status.state === 'ready';
  }

  status(locale: Locale): CompilerStatus {
    const { status } = this.toolchain;
    return { state: status.state, detail: describeStatus(status, locale) };
  }

  async prepare(): Promise<void> {
    if (this.isReady) return;
    // A set-up that the server's own stop cut short is no news of the compiler.
    const changed = () => this.launcher.closed.aborted || this.signals.emit('server');
    this.preparing ??= this.toolchain.prepare(changed).finally(() => {
      this.preparing = undefined;
      changed();
    });
    await this.preparing;
  }

  async build(files: Files): Promise<Build> {
    if (!this.isReady) await Promise.race([this.preparing, sleep(PATIENCE_MS, undefined, { ref: false })]);
    if (!this.isReady) throw refuse('compiler_unavailable');
    return this.toolchain.build(files);
  }

  onModuleDestroy(): void {
    this.launcher.close();
  }
}
