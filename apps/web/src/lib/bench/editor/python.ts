import { type CompletionSource, completeFromList, ifNotIn, snippetCompletion } from '@codemirror/autocomplete';
import { localCompletionSource, python } from '@codemirror/lang-python';
import { indentUnit } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import type help from './messages/python-help.en.json';

type Name = keyof typeof help;

/** `${…}` marks a place that Tab steps through. A name that starts with a dot comes only after one. */
const SNIPPETS: Record<Name, string> = {
  Pin: 'Pin(${number}, Pin.${OUT})${}',
  PWM: 'PWM(Pin(${number}))${}',
  ADC: 'ADC(${26})${}',
  Timer: 'Timer(period=${ms}, callback=${function})${}',
  time_pulse_us: 'time_pulse_us(${pin}, ${1})${}',
  sleep: 'sleep(${seconds})${}',
  sleep_ms: 'sleep_ms(${ms})${}',
  sleep_us: 'sleep_us(${us})${}',
  ticks_ms: 'ticks_ms()',
  ticks_diff: 'ticks_diff(${later}, ${earlier})${}',
  print: 'print(${value})${}',
  range: 'range(${count})${}',
  int: 'int(${value})${}',
  len: 'len(${items})${}',
  True: 'True',
  False: 'False',
  for: 'for ${i} in range(${count}):\n\t${}',
  while: 'while ${True}:\n\t${}',
  def: 'def ${name}():\n\t${}',
  '.on': 'on()',
  '.off': 'off()',
  '.toggle': 'toggle()',
  '.value': 'value(${})',
  '.irq': 'irq(${function}, Pin.${IRQ_FALLING})${}',
  '.freq': 'freq(${1000})${}',
  '.duty_u16': 'duty_u16(${level})${}',
  '.read_u16': 'read_u16()',
  '.OUT': 'OUT',
  '.IN': 'IN',
  '.PULL_UP': 'PULL_UP',
  '.PULL_DOWN': 'PULL_DOWN',
  '.IRQ_FALLING': 'IRQ_FALLING',
  '.IRQ_RISING': 'IRQ_RISING',
};

const PROSE = ['Comment', 'String', 'FormatString'];
const MODULES = ['machine', 'time', 'random', 'math'];
const isMember = (name: string) => name.startsWith('.');
const isImportable = (name: string) => /^(Pin|PWM|ADC|Timer|time_|sleep|ticks_)/.test(name);

/** Highlighting, and indentation by four spaces. */
export const pythonSyntax = (): Extension => [python(), indentUnit.of('    ')];

/** MicroPython's own names, each with a line of help, and then those that the file defines. */
export function pythonCompletions(helpFor: (name: Name) => string): CompletionSource[] {
  const names = Object.keys(SNIPPETS) as Name[];
  const described = (name: Name) => ({ label: name.replace(/^\./, ''), info: helpFor(name), boost: 1 });
  const listOf = (chosen: Name[]) =>
    completeFromList(chosen.map((name) => snippetCompletion(SNIPPETS[name], described(name))));
  const plain = listOf(names.filter((name) => !isMember(name)));
  const members = listOf(names.filter(isMember));
  const inModule = listOf(names.filter(isImportable));
  // An import takes the bare name, with no brackets.
  const imports = completeFromList([...MODULES, ...names.filter(isImportable).map(described)]);

  const known: CompletionSource = (context) => {
    if (context.matchBefore(/^\s*(from|import)\s.*/)) return imports(context);
    if (context.matchBefore(/\b(machine|u?time)\.\w*/)) return inModule(context);
    if (context.matchBefore(/(\b[A-Za-z_]\w*|[)\]])\.\w*/)) return members(context);
    return plain(context);
  };
  return [ifNotIn(PROSE, known), localCompletionSource];
}
