import { type Bench, categoryOf, datasheetOf, findPart, nameSchema, partIdSchema } from '@benchroom/circuit';
import { type Files, LIMITS, pointerSchema } from '@benchroom/protocol';
import { type Finding, needsBuild, runsPython } from '@benchroom/verify';
import { Injectable } from '@nestjs/common';
import * as z from 'zod';
import type { AtBench } from '../../access/access.service';
import { checkOnBench } from '../../benches/checked';
import { shownFindings } from '../../verification/shown';
import { codeSchema, defaultFile, file, filesToTry } from './code-files';
import { findingsOf, labelled, namedPart } from './results';
import { Runs } from './runs';
import type { SimulationJob } from './simulate';
import { tool, untrusted, withPictures } from './tool';
import { Tools } from './tools';
import { nameless, Veil } from './veil';
import { refuseCall, say } from './words';

const PARTS_TOLD = 20;
const duration = z.int().min(50).max(LIMITS.run.ms);
const at_ms = z.int().min(0).max(LIMITS.run.ms).default(0);
const inputs = z
  .array(z.strictObject({ part: partIdSchema, name: nameSchema, value: z.number(), at_ms }))
  .max(LIMITS.run.inputs)
  .default([]);
const trial = { code: codeSchema.optional(), file };
const { parts, terminals } = pointerSchema.shape;

/** Every input of the bench, as "button1 pressed 0..1". */
const inputsOf = (bench: Bench) =>
  bench.parts.flatMap((part) =>
    (datasheetOf(part)?.inputs ?? []).map(({ name, min, max, unit }) =>
      `${part.id} ${name} ${min}..${max} ${unit}`.trim(),
    ),
  );

function checkScript({ bench, ms, inputs, typed }: Omit<SimulationJob, 'probes'>): void {
  if ([...inputs, ...typed].some((event) => event.at_ms >= ms)) throw refuseCall('after_the_end', { ms });
  for (const { part: id, name, value } of inputs) {
    const part = findPart(bench, id);
    const spec = part && datasheetOf(part)?.inputs?.find((input) => input.name === name);
    if (!spec || value < spec.min || value > spec.max)
      throw refuseCall('no_such_input', { part: id, name, value }, inputsOf(bench).slice(0, 3 * PARTS_TOLD));
  }
}

/** With nothing named: each component's current, and the volts at each of its plugged pins. */
function defaultProbes(bench: Bench): SimulationJob['probes'] {
  const components = bench.parts.filter((part) => categoryOf(part) === 'component').slice(0, PARTS_TOLD);
  return {
    parts: components.map(({ id }) => id),
    terminals: components.flatMap((part) =>
      Object.keys(datasheetOf(part)?.pins ?? {}).map((pin) => `${part.id}:${pin}`),
    ),
  };
}

/**
 * A program can spell a name out, so an agent's own code or typing meets the bench's code only as the agent reads it.
 * Without either, the student's code runs exactly as it is.
 */
async function withFiles(
  who: AtBench,
  { code, file, serial_input = [] }: { code?: string; file?: string; serial_input?: unknown[] },
  work: (files: Files) => Promise<object>,
): Promise<object> {
  if (code === undefined && !Veil.hasStandIn(serial_input)) return work(who.bench.files);
  const veil = new Veil(who, who.bench);
  return nameless(await work(filesToTry(who, { code, file: file ?? veil.hide(defaultFile(who)) }, veil.files)));
}

/** Tools that build, run, measure or draw a copy of the bench on the server. */
@Injectable()
export class RunTools {
  constructor(
    private readonly runs: Runs,
    tools: Tools,
  ) {
    const running = { rule: 'bench:read', effect: 'reads', mood: 'testing' } as const;
    tools.add(say, [
      tool({
        name: 'render_bench',
        toolset: 'bench',
        rule: 'bench:read',
        effect: 'reads',
        input: { zoom_to: parts.default([]) },
        run: async (who, { zoom_to }, { signal }) => {
          const { bench, revision } = who.bench.record;
          checkOnBench(bench, { parts: zoom_to, terminals: [] });
          const { base64, ...size } = await runs.picture(who, { bench, focus: zoom_to, locale: who.locale }, signal);
          return withPictures({ revision, ...size, untrusted: ['picture'] }, { mimeType: 'image/png', base64 });
        },
      }),
      tool({
        name: 'measure',
        toolset: 'bench',
        ...running,
        input: { terminals: terminals.default([]), parts: parts.default([]), ms: duration.default(500), inputs },
        run: (who, { ms, inputs, terminals, parts }, { signal }) =>
          this.measure(who, { ms, inputs }, { terminals, parts }, signal),
      }),
      tool({
        name: 'compile_code',
        toolset: 'code',
        ...running,
        input: trial,
        veiled: ['code', 'file'],
        run: (who, input, { signal }) =>
          withFiles(who, input, async (files) => {
            if (Object.keys(files).length === 0) throw refuseCall('no_code');
            return { ...(await this.compile(who, files, signal)).report, untrusted: ['findings'] };
          }),
      }),
      tool({
        name: 'run_code',
        toolset: 'code',
        ...running,
        input: {
          ms: duration.default(3000),
          inputs,
          serial_input: z
            .array(z.strictObject({ text: z.string().max(LIMITS.text.hint), at_ms }))
            .max(LIMITS.run.inputs)
            .default([]),
          ...trial,
        },
        veiled: ['code', 'file', 'serial_input'],
        run: (who, input, { signal }) =>
          withFiles(who, input, (files) =>
            this.run(who, files, { ms: input.ms, inputs: input.inputs, typed: input.serial_input }, signal),
          ),
      }),
    ]);
  }

  /** `code` is what a simulation can run, if anything. */
  private async compile(who: AtBench, files: Files, signal: AbortSignal) {
    const { bench } = who.bench.record;
    const reportOf = (compiled: boolean, findings: Finding[]) => ({
      compiled,
      ...findingsOf(bench, shownFindings(who, findings, bench), who.locale),
    });
    if (Object.keys(files).length === 0) return { report: { compiled: undefined } };
    if (needsBuild({ bench, files })) {
      const build = await this.runs.build(who, files);
      return {
        code: build.ok ? { hex: build.hex } : undefined,
        report: reportOf(build.ok, build.findings),
      };
    }
    const errors = await this.runs.pythonSyntax(who, files, signal);
    const runs = errors.length === 0 && runsPython({ bench, files });
    return { code: runs ? { files } : undefined, report: reportOf(errors.length === 0, errors) };
  }

  private async measure(
    who: AtBench,
    script: Pick<SimulationJob, 'ms' | 'inputs'>,
    asked: SimulationJob['probes'],
    signal: AbortSignal,
  ) {
    const { locale } = who;
    const { bench } = who.bench.record;
    checkScript({ bench, ...script, typed: [] });
    checkOnBench(bench, asked);
    const measurable = bench.parts.filter((part) => datasheetOf(part)).map(({ id }) => id);
    const bare = asked.parts.find((id) => !measurable.includes(id));
    if (bare !== undefined) throw refuseCall('no_current', { part: bare }, measurable.slice(0, 3 * PARTS_TOLD));

    const probes = asked.parts.length + asked.terminals.length > 0 ? asked : defaultProbes(bench);
    const { code } = await this.compile(who, who.bench.files, signal);
    const { volts, milliamps, brownOuts } = await this.runs.simulate(
      who,
      { bench, ...code, ...script, typed: [], probes },
      signal,
    );
    return {
      at_ms: script.ms,
      code_running: code !== undefined && brownOuts === 0,
      ...(brownOuts > 0 && { trouble: ['brown-out'] }),
      voltages: probes.terminals.map((terminal, index) => ({
        terminal: labelled(bench, terminal, locale),
        volts: volts[index],
      })),
      currents: probes.parts.map((id, index) => ({ ...namedPart(bench, id, locale), milliamps: milliamps[index] })),
      untrusted: ['voltages.terminal', 'currents.id'],
    };
  }

  private async run(
    who: AtBench,
    files: Files,
    script: Pick<SimulationJob, 'ms' | 'inputs' | 'typed'>,
    signal: AbortSignal,
  ) {
    const { bench } = who.bench.record;
    checkScript({ bench, ...script });
    const { code, report } = await this.compile(who, files, signal);
    if (report.compiled === false) return { ran: false, ...report, untrusted: ['findings'] };

    const job = { bench, ...code, ...script, probes: { parts: [], terminals: [] } };
    const { serial, readings, complaints, crashes, brownOuts } = await this.runs.simulate(who, job, signal);
    const trouble = [
      ...crashes,
      ...(brownOuts > 0 ? ['brown-out'] : []),
      ...complaints.map(({ part, pin, reason }) => `${part}:${pin} ${reason}`),
    ];
    return {
      ran: true,
      ms: script.ms,
      serial: untrusted(serial.text),
      ...(serial.leftOut > 0 && { serial_bytes_left_out: serial.leftOut }),
      parts: readings
        .slice(0, PARTS_TOLD)
        .map(({ part, timelines }) => ({ ...namedPart(bench, part, who.locale), ...timelines })),
      ...(readings.length > PARTS_TOLD && { more_parts: readings.length - PARTS_TOLD }),
      ...(trouble.length > 0 && { trouble }),
      inputs_available: inputsOf(bench).slice(0, PARTS_TOLD),
      untrusted: ['parts'],
    };
  }
}
