import { Controller } from '@nestjs/common';
import type { AtBench } from '../access/access.service';
import { Rates } from '../access/rates';
import { Route } from '../access/route';
import { Judges } from './judges';
import { shownFindings } from './shown';
import { Verdicts } from './verdicts';

@Controller()
export class VerificationController {
  constructor(
    private readonly verdicts: Verdicts,
    private readonly judges: Judges,
    private readonly rates: Rates,
  ) {}

  @Route('runTest', 'bench:edit')
  test(who: AtBench) {
    return this.verdicts.test(who);
  }

  @Route('build', 'bench:read')
  async build(who: AtBench) {
    await this.rates.spend('builds', who.member.id);
    const { files, record } = who.bench;
    const build = await this.judges.compile(who.member.id, files);
    return {
      hex: build.ok ? build.hex : null,
      findings: shownFindings(who, build.findings, record.bench),
    };
  }
}
