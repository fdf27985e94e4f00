import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Confinement } from '../confine/confinement';
import { Job, type Outcome } from '../confine/job';
import { PRELUDE } from '../confine/source-guard';
import { childrenOf, digest, publish } from '../folders';
import { type Catalog } from '../libraries/catalog';
import { type Library } from '../libraries/library';
import { UNIT } from '../sketch/files';
import { missingHeader, withoutPaths } from './diagnostics';
import { COMPILE_FLAGS, compileCommand, MERGE_FLAGS } from './flags';
import { SketchFault } from './result';

export interface BuiltLibrary {
  folder: string;
  objects: string[];
  /** The libraries that its sources include. */
  needs: Library[];
}

/** A library includes a header that no library has. */
export class MissingDependency extends Error {
  constructor(readonly header: string) {
    super(header);
  }
}

const ARCHIVE = 'objects.a';
const NEEDS = 'needs.json';

/** The core and the libraries, each compiled once and shared by all processes that use the folder. */
export class Prebuilt {
  readonly stamp: string;
  readonly coreFolder: string;
  readonly coreArchive: string;
  readonly flags: string[];
  private twin?: Prebuilt;
  private readonly underWay = new Map<string, Promise<void>>();

  constructor(
    private readonly folder: string,
    readonly confinement: Confinement,
    /** For link-time optimisation. */
    readonly merged = false,
  ) {
    this.flags = merged ? MERGE_FLAGS : [];
    this.stamp = digest([
      confinement.compiler.stamp,
      [...COMPILE_FLAGS, ...this.flags],
      confinement.sandbox ? '' : PRELUDE,
    ]);
    this.coreFolder = join(folder, `core-${this.stamp}`);
    this.coreArchive = join(this.coreFolder, ARCHIVE);
  }

  core(onProgress: (fraction: number) => void): Promise<void> {
    return publish(this.coreFolder, async (draft) => {
      const sources = childrenOf(this.confinement.compiler.coreIncludes[0]).filter((path) => UNIT.test(path));
      for (const [at, source] of sources.entries()) {
        onProgress(at / sources.length);
        const { ok, messages } = await this.compile(draft, source, at, []);
        if (!ok) throw new Error(`The Arduino core does not compile: ${messages}`);
      }
      await this.archive(draft, sources);
    });
  }

  /** The same for link-time optimisation, with its core ready. Few sketches need it, so it is built on demand. */
  async forMerging(): Promise<Prebuilt> {
    const twin = (this.twin ??= new Prebuilt(this.folder, this.confinement, true));
    await this.once(twin.coreFolder, () => twin.core(() => undefined));
    return twin;
  }

  async library(library: Library, catalog: Catalog): Promise<BuiltLibrary> {
    // What a library's includes lead to depends on which others there are.
    const folder = join(this.folder, `library-${digest([this.stamp, catalog.stamp, library.stamp])}`);
    await this.once(folder, () => publish(folder, (draft) => this.compileLibrary(draft, library, catalog)));
    const needs = JSON.parse(await readFile(join(folder, NEEDS), 'utf8')) as string[];
    const objects = library.archived ? [ARCHIVE] : library.sources.map((_, at) => `${at}.o`);
    return {
      folder,
      objects: objects.map((name) => join(folder, name)),
      needs: needs.flatMap((name) => catalog.named(name) ?? []),
    };
  }

  private once(folder: string, build: () => Promise<void>): Promise<void> {
    const work = this.underWay.get(folder) ?? build().finally(() => this.underWay.delete(folder));
    this.underWay.set(folder, work);
    return work;
  }

  private async compileLibrary(draft: string, library: Library, catalog: Catalog): Promise<void> {
    const used = [library];
    for (const [at, source] of library.sources.entries()) {
      for (;;) {
        const { ok, messages } = await this.compile(draft, source, at, used);
        if (ok) break;
        const header = missingHeader(messages);
        const provider = header === undefined ? undefined : catalog.providerOf(header);
        if (header !== undefined && !provider) throw new MissingDependency(header);
        if (!provider || used.includes(provider)) {
          const error = withoutPaths(/error: .{0,200}/i.exec(messages)?.[0] ?? '', [draft, library.folder]);
          throw new SketchFault({ code: 'library-failed', detail: `${library.name}: ${error}` });
        }
        used.push(provider);
      }
    }
    if (library.archived) await this.archive(draft, library.sources);
    await writeFile(join(draft, NEEDS), JSON.stringify(used.slice(1).map(({ name }) => name)));
  }

  private async compile(draft: string, source: string, index: number, libraries: Library[]): Promise<Outcome> {
    const job = new Job(this.confinement, draft);
    const privateFolder = libraries[0]?.privateFolder;
    const command = [...(await compileCommand(job, libraries)), ...(privateFolder ? [`-I${privateFolder}`] : [])];
    const readable = libraries.map(({ folder }) => folder);
    return job.run([...command, ...this.flags, '-w', '-c', source, '-o', `${index}.o`], readable);
  }

  private async archive(draft: string, sources: string[]): Promise<void> {
    const command = [this.confinement.compiler.ar, 'rcs', ARCHIVE, ...sources.map((_, at) => `${at}.o`)];
    const { ok, messages } = await new Job(this.confinement, draft).run(command);
    if (!ok) throw new Error(`The objects could not be archived: ${messages}`);
  }
}
