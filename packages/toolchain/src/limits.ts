const MIB = 2 ** 20;

/** What one sketch's build, or the build of one file of a library, may use. */
export interface BuildLimits {
  milliseconds: number;
  memoryBytes: number;
  /** Of all files written. */
  diskBytes: number;
  messageBytes: number;
}

export const BUILD_LIMITS: BuildLimits = {
  milliseconds: 30_000,
  memoryBytes: 512 * MIB,
  diskBytes: 64 * MIB,
  messageBytes: 4 * MIB,
};

export const LIMITS = {
  /** The Uno's flash less its bootloader, and its RAM. */
  flashBytes: 32_256,
  ramBytes: 2048,
  sourceFiles: 100,
  sourceCharacters: 2 * MIB,
  /** Of any file of the compiler's that the server reads back. */
  outputFileBytes: 8 * MIB,
  /** Macros can make any number of these from a few lines. */
  preprocessedCharacters: 2 ** 18,
  /** Declarations and definitions at the top of a sketch. */
  statements: 40_000,
  symbols: 20_000,
  symbolCharacters: 1000,
  diagnostics: 50,
  diagnosticCharacters: 500,
  cachedBuildBytes: 32 * MIB,
  indexBytes: 256 * MIB,
  downloadBytes: 256 * MIB,
  libraryZip: { files: 10_000, bytes: 256 * MIB },
  compilerZip: { files: 20_000, bytes: 1024 * MIB },
  silentDownloadMilliseconds: 60_000,
} as const;
