import { resolve } from 'node:path';
import { type Job, type Outcome } from '../confine/job';
import { isInside } from '../folders';
import { type Library } from '../libraries/library';
import { isTab, isUnit, type SourceFile } from '../sketch/files';
import { JOINED } from '../sketch/join-tabs';
import { COMPACT_FLAGS, compileCommand, linkFlags, MCU_FLAG, SKETCH_FLAGS } from './flags';
import { type BuiltLibrary, type Prebuilt } from './prebuilt';
import { type Surroundings, type TakeStep } from './reading';
import { SketchFault } from './result';

export const FIRMWARE = '+firmware.elf';
const PREPROCESSED = '+sketch.ii';

/** Compiles and links a sketch in a job's folder, with what is known so far of its needs. */
export class SketchCompiler {
  readonly libraries = new Map<Library, BuiltLibrary>();
  /** For a sketch that includes its own header in angle brackets, as PlatformIO allows. */
  searchesOwnFolder = false;
  /** For a sketch that does not fit otherwise. */
  compact = false;

  constructor(
    private readonly files: SourceFile[],
    private readonly job: Job,
    private readonly prebuilt: Prebuilt,
    private readonly step: TakeStep,
  ) {}

  /** The folders that this build may read, besides its own. */
  folders(): string[] {
    const { folders, coreIncludes } = this.job.confinement.compiler;
    const libraries = [...this.libraries].flatMap(([library, built]) => [library.folder, built.folder]);
    return [...folders, ...coreIncludes, this.prebuilt.coreFolder, ...libraries];
  }

  surroundings(): Surroundings {
    const { sandbox, compiler } = this.job.confinement;
    const libraries = [...this.libraries.keys()].map(({ sourceFolder }) => sourceFolder);
    return {
      sandboxed: sandbox !== undefined,
      names: this.files.map(({ name }) => name),
      folders: [...compiler.systemIncludes, ...compiler.coreIncludes, ...libraries],
    };
  }

  /** Leaves `FIRMWARE` in the folder if it succeeds. */
  async run(): Promise<Outcome> {
    const { job, step } = this;
    const around = this.surroundings();
    for (const { name, text } of this.files.filter((file) => !isTab(file)))
      await job.write(name, await step('guarded', text, around));

    const units = this.files.filter(isUnit).map(({ name }) => `./${name}`);
    const tabs = this.files.filter(isTab);
    if (tabs.length > 0) {
      const text = await step('toPreprocess', tabs, around);
      await job.write(JOINED, await step('joined', tabs, around, text && (await this.preprocess(text))));
      units.unshift(JOINED);
    }
    return around.sandboxed ? this.compile([...units, ...this.linkArguments()]) : this.compileInStages(units);
  }

  private linkArguments(): string[] {
    const objects = [...this.libraries.values()].flatMap((built) => built.objects);
    const group = ['-Wl,--start-group', ...objects, this.prebuilt.coreArchive, '-Wl,--end-group'];
    return [...group, ...linkFlags(this.prebuilt.merged), '-o', FIRMWARE];
  }

  /** A failure here shows again, with the student's file names, when the sketch is compiled. */
  private async preprocess(text: string): Promise<string> {
    await this.job.write(JOINED, text);
    const { ok } = await this.compile(['-E', JOINED, '-o', PREPROCESSED]);
    return ok ? (await this.job.read(PREPROCESSED)).toString() : '';
  }

  /** With no sandbox, the assembler gets nothing that the guard has not read. */
  private async compileInStages(units: string[]): Promise<Outcome> {
    const { job } = this;
    const assemblies: string[] = [];
    let messages = '';
    for (const unit of units) {
      const assembly = `+${assemblies.length}.s`;
      const outcome = await this.compile([unit.endsWith('.S') ? '-E' : '-S', unit, '-o', assembly]);
      messages += outcome.messages;
      if (!outcome.ok) return { ok: false, messages };
      await job.write(assembly, await this.step('assembly', (await job.read(assembly)).toString()));
      assemblies.push(assembly);
    }
    const command = [job.confinement.compiler.gcc, MCU_FLAG, ...this.extraFlags()];
    const linked = await job.run([...command, ...assemblies, ...this.linkArguments()]);
    return { ok: linked.ok, messages: messages + linked.messages };
  }

  private extraFlags(): string[] {
    const { merged, flags } = this.prebuilt;
    return [...(this.searchesOwnFolder ? ['-I.'] : []), ...(this.compact || merged ? COMPACT_FLAGS : []), ...flags];
  }

  private async compile(args: string[]): Promise<Outcome> {
    const { job } = this;
    const start = await compileCommand(job, [...this.libraries.keys()]);
    const command = [...start, ...SKETCH_FLAGS, ...this.extraFlags(), ...args];
    if (job.confinement.sandbox) return job.run(command, this.folders());

    // A library may include whatever one of the sketch's macros names, so the compiler lists all that it opens.
    const outcome = await job.run([...command, '-H']);
    const allowed = [job.folder, ...this.folders()];
    const opened = new Set(outcome.messages.match(/^\.+ .*/gm)?.map((line) => line.slice(line.indexOf(' ') + 1)));
    const isAllowed = (path: string) => allowed.some((folder) => isInside(folder, resolve(job.folder, path)));
    if (![...opened].every(isAllowed)) throw new SketchFault({ code: 'outside-file' });
    return outcome;
  }
}
