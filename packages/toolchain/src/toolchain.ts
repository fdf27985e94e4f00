import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSketch } from './build/sketch-build';
import { BuildCache } from './build/cache';
import { type Prebuilt } from './build/prebuilt';
import { type Reader } from './build/reading';
import { type Build, failedBuild, SketchFault } from './build/result';
import { discover, onPath, THIS_MACHINE } from './compiler/discover';
import { type Installation } from './compiler/installation';
import { firstThatWorks, prepareInstallation } from './compiler/prepare';
import { supervise, type Supervisor } from './confine/supervise';
import { childrenOf, digest, publish, withScratch } from './folders';
import { arduinoInstaller } from './install/arduino';
import { debianInstaller } from './install/debian';
import { type Installer } from './install/installer';
import { Libraries } from './libraries/libraries';
import { type BuildLimits } from './limits';
import { sourceFiles } from './sketch/files';
import { missingBecause, type Progress, SetupError, type Status } from './status';

export interface ToolchainOptions {
  /** The teacher's libraries go in its `libraries` folder. */
  dataFolder: string;
  /** Holds the installed compiler and all that is prebuilt. By default `BENCHROOM_TOOLCHAIN_CACHE`, else in the data. */
  cacheFolder?: string;
  /** False to ignore the compilers that the machine already has. */
  discover?: boolean;
  /** Tried in order when no compiler is found. By default apt, where there is one, then Arduino's archives. */
  installers?: Installer[];
  /** False to do without bubblewrap and prlimit, as on a Mac or on Windows. */
  sandbox?: boolean;
  limits?: Partial<BuildLimits>;
  /** Starts each run of the compiler, if this process should not. */
  supervisor?: Supervisor;
  /** Aborts when the supervisor stops. A compiler that then fails is no reason to install another. */
  closed?: AbortSignal;
  /** Does the work on a sketch's text, if this thread should not. */
  reader?: Reader;
  libraryIndexUrl?: string;
}

// From the root, which lies equally far from this file and from each bundle that holds it.
const OWN_LIBRARIES = fileURLToPath(new URL('../../../packages/toolchain/libraries', import.meta.url));

export class Toolchain {
  readonly libraries: Libraries;
  private readonly cacheFolder: string;
  private readonly installers: Installer[];
  private readonly builds = new BuildCache();
  private current: Status = { state: 'installing', step: 'looking', fraction: 0 };
  private preparing?: Promise<Status>;
  private prebuilt?: Prebuilt;
  private present?: Installation[];

  constructor(private readonly options: ToolchainOptions) {
    const { dataFolder, cacheFolder = process.env.BENCHROOM_TOOLCHAIN_CACHE } = options;
    this.cacheFolder = resolve(cacheFolder || join(dataFolder, 'toolchain'));
    this.installers = options.installers ?? [
      ...(onPath('apt-get').length > 0 ? [debianInstaller()] : []),
      arduinoInstaller(),
    ];
    const bundledFolders = () => {
      // Libraries can be listed and added before the compiler is prepared.
      const platform =
        this.prebuilt?.confinement.compiler.platform ?? (this.present ??= this.findPresent())[0]?.platform;
      return platform ? [join(platform, 'libraries'), OWN_LIBRARIES] : [OWN_LIBRARIES];
    };
    this.libraries = new Libraries(resolve(dataFolder, 'libraries'), bundledFolders, options.libraryIndexUrl);
  }

  get status(): Status {
    return this.current;
  }

  /** Changes whenever the same sketch could build differently. */
  get fingerprint(): string {
    return digest([this.prebuilt?.stamp, this.libraries.catalog.stamp]);
  }

  /** Finds or installs a compiler and prebuilds the core. It never throws, and can be called again after a failure. */
  prepare(onProgress?: (status: Status) => void): Promise<Status> {
    if (this.current.state === 'ready') return Promise.resolve(this.current);
    const report = (status: Status) => {
      const changed = JSON.stringify(status) !== JSON.stringify(this.current);
      this.current = status;
      if (changed) onProgress?.(status);
      return status;
    };
    this.preparing ??= this.setUp((step, part) =>
      report({ state: 'installing', step, fraction: Math.floor(part * 100) / 100 }),
    )
      .catch(missingBecause)
      .then(report)
      .finally(() => (this.preparing = undefined));
    return this.preparing;
  }

  /** A sketch's faults come back as data. It throws only when aborted, or when the machine is at fault. */
  async build(files: Record<string, string>, { signal }: { signal?: AbortSignal } = {}): Promise<Build> {
    const { prebuilt } = this;
    if (!prebuilt) throw new Error('The compiler is not ready');
    try {
      const sources = sourceFiles(files);
      const { catalog } = this.libraries;
      const { limits, reader } = this.options;
      const compile = (shared: AbortSignal) =>
        buildSketch(sources, prebuilt, catalog, { signal: shared, limits, reader });
      return await this.builds.get(digest([catalog.stamp, sources]), compile, signal);
    } catch (error) {
      // These are not cached: a sketch that was too slow on a busy machine deserves another try.
      if (error instanceof SketchFault) return failedBuild({ fault: error.fault });
      throw error;
    }
  }

  /** Builds with a compiler that is present. It installs none, and writes only in a temporary folder. */
  trial(files: Record<string, string>): Promise<{ status: Status; build?: Build }> {
    return withScratch(tmpdir(), async (scratch) => {
      for (const built of childrenOf(join(this.cacheFolder, 'prebuilt')))
        await cp(built, join(scratch, basename(built)), { recursive: true });
      const status = await this.setUp(() => {}, scratch, []).catch(missingBecause);
      return { status, build: status.state === 'ready' ? await this.build(files) : undefined };
    }).finally(() => (this.prebuilt = undefined));
  }

  /** The machine's own compilers, then those that were installed here before. */
  private findPresent(): Installation[] {
    const installed = this.installers.map((installer) => installer.locate(join(this.cacheFolder, installer.name)));
    return [
      ...(this.options.discover === false ? [] : discover(THIS_MACHINE)),
      ...installed.filter(({ gcc }) => existsSync(gcc)),
    ];
  }

  private async setUp(
    onProgress: Progress,
    prebuiltFolder = join(this.cacheFolder, 'prebuilt'),
    installers = this.installers,
  ): Promise<Status> {
    onProgress('looking', 0);
    const { options, cacheFolder } = this;
    const use = (installation: Installation) =>
      prepareInstallation(installation, {
        prebuiltFolder,
        sandbox: options.sandbox ?? true,
        supervisor: options.supervisor ?? supervise,
        catalog: this.libraries.catalog,
        onProgress,
      });
    const install = async (installer: Installer) => {
      options.closed?.throwIfAborted();
      const folder = join(cacheFolder, installer.name);
      await publish(folder, (draft) => installer.install(draft, onProgress));
      return use(installer.locate(folder));
    };
    this.present = this.findPresent();
    this.prebuilt = await firstThatWorks(this.present, use, new SetupError('not-found', 'No compiler was found')).catch(
      (error: unknown) => firstThatWorks(installers, install, error),
    );
    const { compiler, sandbox } = this.prebuilt.confinement;
    return { state: 'ready', version: compiler.version, sandboxed: sandbox !== undefined };
  }
}
