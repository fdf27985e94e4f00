import type { Files } from '@benchroom/protocol';
import { codeFiles, withoutComments } from './source';

/** What only the text can tell, since the firmware is the same whether it was meant or not. */
export interface Intent {
  /** It says `LED_BUILTIN`, and never 13. */
  meansBuiltInLed: boolean;
  /** It spells out a jump to address 0, which a stray pointer also makes. */
  jumpsToStart: boolean;
  /** It names the DHT11, and never the DHT22. */
  meansDht11: boolean;
}

/** `void (*restart)(void) = 0;` */
const ZERO_POINTER = /\(\s?\*\s?(?:const )?(\w+)\s?\)\s?\(\s?(?:void\s?)?\)\s?=\s?0(?:x0+)?\s?;/;
/** `asm("jmp 0")` and `((void (*)())0)()` */
const ZERO_JUMP = /\bjmp 0(?:x0+)?\b|\(\s?\*\s?\)\s?\(\s?(?:void\s?)?\)\s?\)\s?0(?:x0+)?\s?\)/;

function jumpsToStart(code: string): boolean {
  const [, pointer] = ZERO_POINTER.exec(code) ?? [];
  // A pointer that is given a function somewhere is a callback, and calling it too early is a crash.
  const staysZero = pointer !== undefined && !new RegExp(`\\b${pointer} ?=[^=]`).test(code);
  return staysZero || ZERO_JUMP.test(code);
}

export function intentOf(files: Files): Intent {
  const code = codeFiles(files)
    .map(([, text]) => withoutComments(text).replace(/\s+/g, ' '))
    .join(' ');
  return {
    meansBuiltInLed: /\bLED_BUILTIN\b/.test(code) && !/\b13\b/.test(code),
    jumpsToStart: jumpsToStart(code),
    meansDht11: /\bDHT11\b/.test(code.replace(/"[^"]*"/g, '')) && !/DHT22/.test(code),
  };
}
