import { type Bench, partDefinition, partLabel, type Part } from '@benchroom/circuit';
import { isJumper } from '@benchroom/circuit/scene';
import type { Verdict } from '@benchroom/protocol';
import type { Locale } from '@benchroom/words';
import { Injectable } from '@nestjs/common';
import * as z from 'zod';
import type { AtBench } from '../../access/access.service';
import { mayReadNotes } from '../../access/notes';
import { studentsOf } from '../../benches/header';
import { personFor } from '../../classes/people';
import { lessonOf, stepsOf, titleOf } from '../../lessons/catalogue';
import { pacedStep } from '../../live/controls';
import { hintLevelOf } from '../../verification/shown';
import { Verdicts } from '../../verification/verdicts';
import { Cues } from './cues';
import { explanationOf } from './projects';
import { bytesOf, findingsOf, fitting, leadsOf, shortened } from './results';
import { Runs } from './runs';
import { stepIndex, stepSchema } from './steps';
import { withoutNames } from './student-text';
import { tool, untrusted } from './tool';
import { Tools } from './tools';
import { refuseCall, say } from './words';

/** Leaves room under 4 kB for the names of the lists. */
const CONTEXT_BYTES = 3940;
const NOTE_TOLD = 120;
const skip = z.int().min(0).default(0);
/** Findings quote part ids and names from the code. */
const FINDINGS_UNTRUSTED = { untrusted: ['findings', 'unsupported'] };

function partOf(bench: Bench, part: Part, locale: Locale) {
  const { id, type, leads } = part;
  if (isJumper(part)) return { id, leads: leadsOf(bench, part, locale) };
  // The label tells a colour or a resistance. Free text may hold a name, and says nothing of the circuit.
  const specs = Object.entries(partDefinition(type)?.attrs ?? {});
  const attrs = specs
    .filter(
      ([name, { kind, default: usual }]) =>
        (kind === 'choice' || kind === 'number') && name !== 'flip' && (part.attrs[name] ?? usual) !== usual,
    )
    .map(([name]) => [name, part.attrs[name]] as const);
  return {
    id,
    type,
    label: partLabel(bench, id, locale),
    ...(attrs.length > 0 && { attrs: Object.fromEntries(attrs) }),
    ...(Object.keys(leads).length > 0 && { leads: leadsOf(bench, part, locale) }),
  };
}

/** A build that is half done has no findings, which must not read as "all is well". */
function unfinished({ bench }: AtBench, { doneSteps }: Verdict) {
  const index =
    lessonOf(bench.header)?.steps.findIndex(({ id, kind }) => kind !== 'read' && !doneSteps.includes(id)) ?? -1;
  return index >= 0 && { first_unfinished_step: index + 1 };
}

/** Tools that say what is on a bench and what is wrong with it. */
@Injectable()
export class BenchTools {
  constructor(
    private readonly verdicts: Verdicts,
    private readonly runs: Runs,
    private readonly cues: Cues,
    tools: Tools,
  ) {
    const reading = { toolset: 'bench', rule: 'bench:read', effect: 'reads' } as const;
    tools.add(say, [
      tool({
        name: 'get_build_context',
        ...reading,
        input: { skip },
        run: (who, input) => this.context(who, input.skip),
      }),
      tool({
        name: 'explain_project',
        ...reading,
        input: {},
        run: (who) => {
          const lesson = lessonOf(who.bench.header);
          if (!lesson) throw refuseCall('no_project', {}, ['get_build_context', 'read_code']);
          return explanationOf(who, lesson);
        },
      }),
      tool({
        name: 'inspect_build',
        ...reading,
        mood: 'thinking',
        input: { skip },
        run: async (who, input) => {
          const verdict = await runs.verdict(who);
          const { revision, tier, findings, unsupported } = verdict;
          return {
            revision,
            tier,
            hint_level: hintLevelOf(who),
            ...findingsOf(who.bench.record.bench, findings, who.locale, input.skip),
            ...unfinished(who, verdict),
            unsupported,
            ...FINDINGS_UNTRUSTED,
          };
        },
      }),
      tool({
        name: 'verify_current_step',
        ...reading,
        mood: 'testing',
        input: { step: stepSchema.optional() },
        run: (who, { step = pacedStep(who) + 1 }) => this.verify(who, stepIndex(who, step)),
      }),
      tool({
        name: 'run_functional_test',
        ...reading,
        mood: 'testing',
        input: {},
        run: async (who) => {
          const { passed, revision, checks, findings } = await verdicts.trial(who);
          return {
            passed,
            revision,
            checks: checks.map(({ title, passed, expected, happened }) => ({
              title,
              passed,
              ...(!passed && { expected, happened }),
            })),
            ...findingsOf(who.bench.record.bench, findings, who.locale),
            ...FINDINGS_UNTRUSTED,
          };
        },
      }),
    ]);
  }

  private async context(who: AtBench, skip: number) {
    const { doneSteps } = await this.verdicts.shownTo(who, who.bench);
    const { locale } = who;
    const { header, record, files } = who.bench;
    const { bench, help, test } = record;
    const own = studentsOf(header);
    const title = titleOf(header, locale);
    const about = {
      student: own.map((id) => personFor(who, id).name).join(', '),
      page_open: this.cues.audienceOf(who).length > 0,
      revision: record.revision,
      ...(header.lessonId === null
        ? { title: untrusted(withoutNames(who, title, own)) }
        : {
            project_id: header.lessonId,
            title,
            steps: stepsOf(header, locale).map(
              ({ id, title }, index) => `${index + 1} ${doneSteps.includes(id) ? '[x]' : '[ ]'} ${title}`,
            ),
            current_step: pacedStep(who) + 1,
          }),
      files: Object.keys(files),
      ...(help &&
        mayReadNotes(who) && { help_request: untrusted(shortened(withoutNames(who, help.note, own), NOTE_TOLD)) }),
      ...(test && { last_test: { passed: test.reports.en.passed, revision: test.revision } }),
      untrusted: ['parts', 'jumpers', 'files'],
    };
    const page = fitting(
      bench.parts.slice(skip),
      (part) => partOf(bench, part, locale),
      CONTEXT_BYTES - bytesOf(about),
    );
    const more = bench.parts.length - skip - page.length;
    return {
      ...about,
      parts: page.filter((part) => 'type' in part),
      jumpers: page.filter((part) => !('type' in part)),
      ...(more > 0 && { more_parts: more }),
    };
  }

  /** Only a test says what an unfinished step lacks. */
  private async verify(who: AtBench, index: number) {
    const { header, record } = who.bench;
    const step = lessonOf(header)?.steps[index];
    const isDone = ({ doneSteps }: Verdict) => step?.kind === 'read' || doneSteps.includes(step?.id ?? '');
    const known = await this.runs.verdict(who);
    const verdict = isDone(known) || known.tier === 'wiring' ? known : await this.verdicts.trial(who);
    return {
      step: index + 1,
      kind: step?.kind,
      title: stepsOf(header, who.locale)[index]?.title,
      done: isDone(verdict),
      ...unfinished(who, verdict),
      tier: verdict.tier,
      ...findingsOf(record.bench, verdict.findings, who.locale),
      ...FINDINGS_UNTRUSTED,
    };
  }
}
