import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { Job, type JobOptions } from '../confine/job';
import { withScratch } from '../folders';
import { type Catalog } from '../libraries/catalog';
import { likelyLibrary } from '../libraries/well-known';
import { LIMITS } from '../limits';
import { isTab, isUnit, type SourceFile } from '../sketch/files';
import { missingHeader, throwIfOutside } from './diagnostics';
import { MissingDependency, type Prebuilt } from './prebuilt';
import { hasHeader, type Reader, stepsBy, type TakeStep } from './reading';
import { type Build, failedBuild, type MissingLibrary, type Place, SketchFault } from './result';
import { FIRMWARE, SketchCompiler } from './sketch-compiler';
import { summarise } from './summary';

/** A header in a folder may belong to a library that another include brings in. */
const PLAIN_HEADER = /^\w[\w.+-]*$/;

export async function buildSketch(
  files: SourceFile[],
  prebuilt: Prebuilt,
  catalog: Catalog,
  { reader, ...options }: JobOptions & { reader?: Reader } = {},
): Promise<Build> {
  const buildOn = (base: Prebuilt) =>
    withScratch(realpathSync(tmpdir()), (folder) =>
      new SketchBuild(files, new Job(base.confinement, folder, options), base, catalog, stepsBy(reader)).run(),
    );
  const build = await buildOn(prebuilt);
  // The optimiser writes assembly of its own, which no guard would read.
  if (build.fault?.code !== 'too-big' || !prebuilt.confinement.sandbox) return build;
  const merged = await buildOn(await prebuilt.forMerging());
  return merged.ok ? { ...merged, merged: true } : build;
}

/** Finds out what a sketch needs, compiling again whenever it learns more. */
class SketchBuild {
  private readonly compiler: SketchCompiler;
  private readonly missing = new Map<string, MissingLibrary>();

  constructor(
    private readonly files: SourceFile[],
    private readonly job: Job,
    private readonly prebuilt: Prebuilt,
    private readonly catalog: Catalog,
    private readonly step: TakeStep,
  ) {
    this.compiler = new SketchCompiler(files, job, prebuilt, step);
  }

  async run(): Promise<Build> {
    // Most sketches name all their libraries outright, and need one call of the compiler.
    const includes = await this.step(
      'includes',
      this.files.filter((file) => isTab(file) || isUnit(file)),
    );
    const seen = new Set<string>();
    for (const { header, ...place } of includes) {
      if (seen.has(header) || this.missing.size >= LIMITS.diagnostics) continue;
      seen.add(header);
      if (PLAIN_HEADER.test(header) && !hasHeader(this.compiler.surroundings(), header))
        await this.provide(header, place);
    }
    let build: Build | undefined;
    while (!build) {
      build =
        this.missing.size > 0 ? failedBuild({ missingLibraries: [...this.missing.values()] }) : await this.attempt();
    }
    return { ...build, libraries: [...this.compiler.libraries.keys()].map(({ name }) => name) };
  }

  /** Gives nothing if it has learned something that calls for another attempt. */
  private async attempt(): Promise<Build | undefined> {
    const { compiler, job } = this;
    const { ok, messages } = await compiler.run();
    const names = this.files.map(({ name }) => name);
    const diagnostics = await this.step('diagnostics', messages, names, [job.folder, ...compiler.folders()]);
    if (!ok) throwIfOutside(messages, diagnostics);

    // The other libraries show, as they do to Arduino, when the compiler stops at a header that it cannot find.
    const header = ok ? undefined : missingHeader(messages);
    const stop = diagnostics.find(({ text }) => text === `${header}: No such file or directory`);
    if (header !== undefined && stop) {
      if (names.includes(header) && !compiler.searchesOwnFolder) compiler.searchesOwnFolder = true;
      else await this.provide(header, stop);
      return undefined;
    }

    const build = summarise(ok ? await job.read(FIRMWARE) : undefined, messages, diagnostics, names);
    if (build.fault?.code !== 'too-big' || compiler.compact || this.prebuilt.merged) return build;
    compiler.compact = true;
    return undefined;
  }

  /** Takes in the library that has a header, and those that it needs; or notes what is missing. */
  private async provide(header: string, { file, line }: Place): Promise<void> {
    const { libraries } = this.compiler;
    try {
      const provider = this.catalog.providerOf(header);
      if (!provider || libraries.has(provider)) throw new MissingDependency(header);
      const wanted = new Set([provider]);
      for (const library of wanted) {
        const built = await this.prebuilt.library(library, this.catalog);
        libraries.set(library, built);
        for (const need of built.needs) wanted.add(need);
      }
    } catch (error) {
      if (error instanceof SketchFault) throw new SketchFault({ ...error.fault, file, line });
      if (!(error instanceof MissingDependency)) throw error;
      const missing = { header: error.header, file, line, library: likelyLibrary(error.header) };
      if (!this.missing.has(error.header)) this.missing.set(error.header, missing);
    }
  }
}
