/** A place in the student's own files. Line 0 means that no line is to blame. */
export interface Place {
  file: string;
  line: number;
}

export interface Diagnostic extends Place {
  severity: 'error' | 'warning';
  /** 0 if unknown. */
  column: number;
  /** The compiler's own English. */
  text: string;
  /** The warning's switch, such as `-Wparentheses`, or empty. */
  flag: string;
}

export interface MissingLibrary extends Place {
  header: string;
  /** The library of Arduino's index that most likely has the header. */
  library?: string;
}

export type FaultCode =
  | 'too-big'
  | 'too-much-data'
  | 'too-slow'
  | 'too-much-memory'
  | 'too-much-output'
  | 'outside-file'
  | 'needs-sandbox'
  | 'bad-file-name'
  | 'no-sketch'
  | 'library-failed';

export interface Fault extends Partial<Place> {
  code: FaultCode;
  /** The library that did not compile, and its first error. */
  detail?: string;
}

export interface Extent {
  address: number;
  size: number;
}

/** By linker name. Functions have byte addresses in flash; data and the heap have data-space addresses. */
export interface Symbols {
  functions: Record<string, Extent>;
  data: Record<string, Extent>;
  heapStart: number;
}

export interface Build {
  ok: boolean;
  /** Intel HEX; empty unless `ok`. */
  hex: string;
  symbols: Symbols;
  flashBytes: number;
  ramBytes: number;
  diagnostics: Diagnostic[];
  missingLibraries: MissingLibrary[];
  libraries: string[];
  /** It fits only with link-time optimisation, so calls of the core's functions cannot be watched. */
  merged?: true;
  fault?: Fault;
}

export function failedBuild(details: Partial<Build>): Build {
  return {
    ok: false,
    hex: '',
    symbols: { functions: {}, data: {}, heapStart: 0 },
    flashBytes: 0,
    ramBytes: 0,
    diagnostics: [],
    missingLibraries: [],
    libraries: [],
    ...details,
  };
}

/** Ends a build early, and withholds whatever the compiler said. Callers get it as `Build.fault`. */
export class SketchFault extends Error {
  constructor(readonly fault: Fault) {
    super(fault.code);
  }
}
