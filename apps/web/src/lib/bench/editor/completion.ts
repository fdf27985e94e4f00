import {
  type Completion,
  type CompletionContext,
  type CompletionSource,
  completeAnyWord,
  completeFromList,
  ifNotIn,
  snippetCompletion,
} from '@codemirror/autocomplete';
import type help from './messages/help.en.json';

type Name = keyof typeof help;

/** `${…}` marks a place that Tab steps through. */
const CALLS = {
  pinMode: '${pin}, ${OUTPUT}',
  digitalWrite: '${pin}, ${HIGH}',
  digitalRead: '${pin}',
  analogWrite: '${pin}, ${value}',
  analogRead: '${pin}',
  delay: '${ms}',
  delayMicroseconds: '${us}',
  millis: '',
  micros: '',
  pulseIn: '${pin}, ${HIGH}',
  tone: '${pin}, ${hz}',
  noTone: '${pin}',
  map: '${value}, ${fromLow}, ${fromHigh}, ${toLow}, ${toHigh}',
  constrain: '${value}, ${low}, ${high}',
  random: '${low}, ${high}',
  min: '${a}, ${b}',
  max: '${a}, ${b}',
  abs: '${value}',
  'Serial.begin': '${9600}',
  'Serial.print': '${value}',
  'Serial.println': '${value}',
  'Serial.available': '',
  'Serial.read': '',
  'Serial.parseInt': '',
  '.attach': '${pin}',
  '.write': '${angle}',
} satisfies Partial<Record<Name, string>>;

const BLOCKS = {
  if: 'if (${condition}) {\n\t${}\n}',
  for: 'for (int ${i} = 0; ${i} < ${count}; ${i}++) {\n\t${}\n}',
  while: 'while (${condition}) {\n\t${}\n}',
} satisfies Partial<Record<Name, string>>;

const CONSTANTS: Name[] = ['HIGH', 'LOW', 'INPUT', 'OUTPUT', 'INPUT_PULLUP', 'LED_BUILTIN'];
const TYPES: Name[] = ['int', 'long', 'float', 'bool', 'const', 'void', 'String', 'Servo'];
const RARE: Name[] = ['Serial.parseInt', 'delayMicroseconds', 'micros', 'min'];
const PROSE = ['LineComment', 'BlockComment', 'String', 'CharLiteral'];

function entries<Key extends Name>(table: Record<Key, string>): [Key, string][] {
  return Object.entries(table) as [Key, string][];
}

/** Arduino's own names, each with a line of help, and then the words of the file itself. */
export function arduinoCompletion(helpFor: (name: Name) => string): CompletionSource {
  const described = (name: Name, type: string): Completion => ({
    label: name.replace(/^\./, ''),
    type,
    info: helpFor(name),
    boost: RARE.includes(name) ? 0 : 1,
  });
  const call = ([name, parameters]: [Name, string]) => {
    const completion = { ...described(name, 'function'), detail: `(${parameters.replace(/[${}]/g, '')})` };
    return snippetCompletion(`${completion.label}(${parameters})\${}`, completion);
  };
  const calls = entries(CALLS);
  const servoMethods = completeFromList(calls.filter(([name]) => name.startsWith('.')).map(call));
  const known = [
    ...calls.filter(([name]) => !name.startsWith('.')).map(call),
    ...entries(BLOCKS).map(([name, block]) => snippetCompletion(block, described(name, 'keyword'))),
    ...CONSTANTS.map((name) => described(name, 'constant')),
    ...TYPES.map((name) => described(name, 'type')),
  ];
  const labels = new Set(known.map(({ label }) => label));

  return ifNotIn(PROSE, async (context: CompletionContext) => {
    const typed = context.matchBefore(/(Serial\.\w*|\b[A-Za-z_]\w*)$/);
    if (!typed?.text.startsWith('Serial.') && context.matchBefore(/[A-Za-z_]\w*\.\w*/)) {
      return servoMethods(context);
    }
    if (!typed && !context.explicit) return null;
    const words = (await completeAnyWord(context))?.options ?? [];
    const ownWords = words.filter(({ label }) => !labels.has(label) && /^[A-Za-z_]\w{2,}$/.test(label));
    return { from: typed?.from ?? context.pos, options: [...known, ...ownWords], validFor: /^(Serial\.)?\w*$/ };
  });
}
