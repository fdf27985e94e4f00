import { parseNumber, parseResistance } from './numbers';

/** An attr that a person can set. Values are text, as in Wokwi's files. */
export type AttrSpec = { default: string } & (
  | { kind: 'choice'; options: readonly string[] }
  /** The options are those on offer; any CSS colour name or hex code is allowed. */
  | { kind: 'color'; options: readonly string[] }
  | { kind: 'number'; min: number; max: number; step: number; unit: string }
  | { kind: 'resistance'; min: number; max: number }
  | { kind: 'text' }
);

/** The first option is the default. */
export function choice(...options: [string, ...string[]]): AttrSpec {
  return { kind: 'choice', default: options[0], options };
}

/** The first option is the default. */
export function color(...options: [string, ...string[]]): AttrSpec {
  return { kind: 'color', default: options[0], options };
}

export function range(initial: number, min: number, max: number, unit = '', step = 1): AttrSpec {
  return { kind: 'number', default: String(initial), min, max, step, unit };
}

export function resistance(ohms: number): AttrSpec {
  return { kind: 'resistance', default: String(ohms), min: 0, max: 1e9 };
}

/** An attr that is on at `1` is off at `0` or when empty. Hand-written diagrams also say `true` and `false`. */
function readChoice(options: readonly string[], text: string): string | undefined {
  const isSwitch = options.length === 2 && options.includes('1');
  if (isSwitch && text === 'true') return '1';
  if (isSwitch && (text === 'false' || text === '0')) return options.find((option) => option !== '1');
  return options.find((option) => option.toLowerCase() === text);
}

/** The value in the form that is stored and exported (`4k7` gives `4700`), or undefined if the attr cannot take it. */
export function readAttr(spec: AttrSpec, text: string): string | undefined {
  switch (spec.kind) {
    case 'text':
      return text;
    case 'choice':
      return readChoice(spec.options, text.trim().toLowerCase());
    case 'color':
      return /^(#[\da-f]{3,8}|[a-z]{3,24})$/i.test(text.trim()) ? text.trim().toLowerCase() : undefined;
    case 'number':
    case 'resistance': {
      const value = spec.kind === 'number' ? parseNumber(text) : parseResistance(text);
      return value !== undefined && value >= spec.min && value <= spec.max ? String(value) : undefined;
    }
  }
}
