import { type Bench, categoryOf, codeLanguageOf, netsOf } from '@benchroom/circuit';
import type { BoardFirmware, Files } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { AtBench } from '../access/access.service';
import { Rates } from '../access/rates';
import { Judges } from '../verification/judges';
import { shownFindings, shownVerdict } from '../verification/shown';
import { refuse } from './words';

function wiredSerialPins(bench: Bench): string[] {
  const nets = netsOf(bench);
  const boards = bench.parts.filter((part) => categoryOf(part) === 'board');
  const isWired = (pin: string) => boards.some(({ id }) => nets.pinsOn(nets.netOf(`${id}:${pin}`)).length > 1);
  return ['0', '1'].filter(isWired).map((pin) => `D${pin}`);
}

@Injectable()
export class FirmwareService {
  constructor(
    private readonly judges: Judges,
    private readonly rates: Rates,
  ) {}

  /** Builds code for a real board. The bench's wiring gives only warnings, so it may be empty or unfinished. */
  async build(who: AtBench, files: Files = who.bench.files): Promise<BoardFirmware> {
    const { id } = who.member;
    const { bench, revision } = who.bench.record;
    if (codeLanguageOf(bench, files) === 'python') throw refuse('not_arduino');
    const serialPins = wiredSerialPins(bench);
    await this.rates.spend('builds', id);
    const build = await this.judges.compile(id, files);
    if (!build.ok) return { hex: null, baud: null, findings: shownFindings(who, build.findings, bench), serialPins };
    const [baud, reports] = await Promise.all([this.judges.baud(id, build), this.judges.test(id, { bench, files })]);
    const { findings } = shownVerdict(who, { revision, tier: 'firmware', reports });
    return { hex: build.hex, baud, findings: findings.filter(({ damaging }) => damaging), serialPins };
  }
}
