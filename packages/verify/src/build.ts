export interface Diagnostic {
  severity: 'error' | 'warning';
  file: string;
  /** 0 when the compiler names none. */
  line: number;
  column: number;
  text: string;
  flag: string;
}

export interface Symbols {
  functions: Record<string, { address: number; size: number }>;
  data: Record<string, { address: number; size: number }>;
  heapStart: number;
}

/** What verification needs of the toolchain's result. */
export interface Build {
  ok: boolean;
  hex: string;
  symbols: Symbols;
  /** Link-time optimisation has folded functions into their callers, so the symbols do not show what is called. */
  merged?: boolean;
  diagnostics: readonly Diagnostic[];
  missingLibraries: readonly { header: string; file: string; line: number; library?: string }[];
  fault?: { code: string; file?: string; line?: number; detail?: string };
}
