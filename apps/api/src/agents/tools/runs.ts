import { setTimeout as sleep } from 'node:timers/promises';
import type { Files, Verdict } from '@benchroom/protocol';
import type { Finding } from '@benchroom/verify';
import { Injectable } from '@nestjs/common';
import type { AtBench } from '../../access/access.service';
import { Rates } from '../../access/rates';
import { asRefused } from '../../access/refused';
import { Compiler } from '../../verification/compiler';
import { type Compiled, Judges } from '../../verification/judges';
import { contentKey, resultCache } from '../../verification/result-cache';
import { Verdicts } from '../../verification/verdicts';
import type { PictureJob } from './picture/svg';
import type { Simulated, SimulationJob } from './simulate';
import { Veil } from './veil';
import { refuseCall } from './words';

/** After this an agent gets the wiring's verdict, and the firmware's when it next asks. */
const FIRMWARE_PATIENCE_MS = 5000;

/** The work that agents ask of the judges. */
@Injectable()
export class Runs {
  private readonly cache = resultCache<object>();

  constructor(
    private readonly judges: Judges,
    private readonly verdicts: Verdicts,
    private readonly compiler: Compiler,
    private readonly rates: Rates,
  ) {}

  /** With the firmware's findings, unless the compiler is missing or the server is busy. */
  async verdict(who: AtBench): Promise<Verdict> {
    const patience = sleep(FIRMWARE_PATIENCE_MS, undefined, { ref: false });
    await Promise.race([this.verdicts.review(who.bench).catch(asRefused), patience]);
    return this.verdicts.shownTo(who, who.bench);
  }

  build(who: AtBench, files: Files): Promise<Compiled> {
    const key = ['build', files, this.compiler.toolchain.fingerprint];
    // A fault, such as a compiler that ran out of time, may not happen again.
    return this.cached(
      who,
      key,
      () => this.judges.compile(who.member.id, files),
      ({ fault }) => !fault,
    );
  }

  pythonSyntax(who: AtBench, files: Files, signal: AbortSignal): Promise<Finding[]> {
    return this.cached(who, ['pythonSyntax', files], () =>
      this.judges.work<Finding[]>(who.member.id, 'pythonSyntax', { files }, signal),
    );
  }

  simulate(who: AtBench, job: SimulationJob, signal: AbortSignal): Promise<Simulated> {
    return this.cached(who, ['simulate', job], async () => {
      const result = await this.judges.work<Simulated | 'tangled' | 'slow'>(who.member.id, 'simulate', job, signal);
      if (result === 'tangled') throw refuseCall('tangled');
      if (result === 'slow') throw refuseCall('too_slow');
      return result;
    });
  }

  picture(who: AtBench, subject: Omit<PictureJob, 'standIns'>, signal: AbortSignal) {
    const veil = new Veil(who, who.bench);
    const ids = subject.bench.parts.map(({ id }): [string, string] => [id, veil.hide(id)]);
    const job: PictureJob = { ...subject, standIns: ids.filter(([id, shown]) => shown !== id) };
    return this.cached(who, ['picture', job], () =>
      this.judges.work<{ base64: string; width: number; height: number }>(who.member.id, 'picture', job, signal),
    );
  }

  private async cached<Result extends object>(
    who: AtBench,
    content: unknown[],
    work: () => Promise<Result>,
    isLasting: (result: Result) => boolean = () => true,
  ): Promise<Result> {
    const key = contentKey(content);
    const known = this.cache.get(key);
    if (known) return known as Result;
    await this.rates.spend('agentRuns', who.member.id);
    const result = await work();
    if (isLasting(result)) this.cache.set(key, result);
    return result;
  }
}
