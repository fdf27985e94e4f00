import { MAIN_PYTHON, MAIN_SKETCH } from '@benchroom/circuit';
import type { Files } from '@benchroom/protocol';
import { PIECE, WORD } from '../people/name-words';
import type { NameBlot } from './name-blot';

const ID = String.raw`[\p{L}\p{M}\d_]+`;
const QUOTED = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const INCLUDE = String.raw`#[ \t]*include[ \t]*[<"][^>"\n]*[>"]?`;
const pattern = (...choices: string[]) => new RegExp(choices.join('|'), 'gmu');

const NOTHING = pattern('(?!)');
const IDENTIFIER = pattern(ID);
/** An escape or a place for a value, whose letters belong to no word. */
const NO_WORD = pattern(
  String.raw`\\(?:x[\da-fA-F]{1,2}|u[\da-fA-F]{4}|[^])`,
  String.raw`%[-+#\d.]*[hlL]{0,2}[a-zA-Z]`,
  `(${ID})`,
);
const MEMBER = String.raw`(?:\.|->|::)\s*${ID}`;

interface Language {
  tokens: RegExp;
  /** Its group is an identifier that the code brings into being. */
  declares: RegExp;
  /** Its identifiers may be a library's, whatever else the code calls by them. */
  borrows: RegExp;
  /** Its group names another file, whose name ends in `suffix`. */
  loads: { pattern: RegExp; suffix: string };
}

const CPP: Language = {
  tokens: pattern(
    `(?<include>${INCLUDE})`,
    String.raw`(?<comment>//.*|/\*[^]*?(?:\*/|(?![^])))`,
    String.raw`(?<text>R"(?<end>\w{0,16})\([^]*?(?:\)\k<end>"|(?![^]))|${QUOTED})`,
    ID,
  ),
  declares: pattern(
    String.raw`\b(?:u?int\d*(?:_t)?|long|short|bool|boolean|byte|char|float|double|auto|void|String|Servo|define)[ *&]{1,9}(${ID})`,
  ),
  // A macro that pastes can make any identifier.
  borrows: pattern('(?<![^])(?=[^]*##)[^]*', INCLUDE, MEMBER),
  loads: { pattern: pattern(String.raw`#[ \t]*include[ \t]*[<"]([^>"\n]*)[>"]`), suffix: '' },
};

const PYTHON: Language = {
  tokens: pattern(
    '(?<comment>#.*)',
    String.raw`(?<prefix>[fFrRbB]{0,2})(?<text>"""[^]*?(?:"""|(?![^]))|'''[^]*?(?:'''|(?![^]))|${QUOTED})`,
    ID,
  ),
  declares: pattern(String.raw`(?:\b(?:def|class|for) +|^[ \t]{0,40}(?=${ID} *=))(${ID})`),
  borrows: pattern(String.raw`\b(?:import|from)\b(?:\([^)]*|.)*`, MEMBER, String.raw`[(,]\s*${ID}\s*=(?!=)`),
  loads: { pattern: pattern(String.raw`^[ \t]{0,40}(?:import|from)[ \t]+(${ID})`), suffix: '.py' },
};

/** What a program reads as data is treated as its strings are, so that the two still agree. */
const DATA: Language = {
  tokens: pattern('(?<text>[^]+)'),
  declares: NOTHING,
  borrows: NOTHING,
  loads: { pattern: NOTHING, suffix: '' },
};

function languageOf(name: string): Language {
  if (name.endsWith('.py')) return PYTHON;
  return /\.(txt|md|csv|json)$/i.test(name) && name !== 'libraries.txt' ? DATA : CPP;
}

type Changes = Record<'identifier' | 'comment' | 'text' | 'include', (found: string) => string>;

function rewrite(code: string, language: Language, changes: Changes): string {
  return code.replace(language.tokens, (token, ...rest: unknown[]) => {
    const { include, comment, prefix = '', text } = rest.at(-1) as Partial<Record<string, string>>;
    if (include) return changes.include(token);
    if (comment) return changes.comment(token);
    if (text === undefined) return changes.identifier(token);
    // The braces of an f-string hold code.
    const pieces = /f/i.test(prefix) ? text.split(/(\{[^{}]*\})/) : [text];
    return (
      prefix + pieces.map((piece, at) => (at % 2 ? rewrite(piece, language, changes) : changes.text(piece))).join('')
    );
  });
}

const identifiersIn = (text: string) => text.match(IDENTIFIER) ?? [];

const same = (found: string) => found;

/** What a board, the compiler or Wokwi goes by. Several tabs are joined in the order of their names. */
function fixedPartsOf(names: string[]): string[] {
  const tabs = names.filter((name) => /\.(ino|pde)$/i.test(name) && name !== MAIN_SKETCH);
  const isFixed = (name: string) =>
    [MAIN_SKETCH, MAIN_PYTHON, 'boot.py', 'libraries.txt'].includes(name) ||
    name.includes('.chip.') ||
    (tabs.length > 1 && tabs.includes(name));
  return names.map((name) => (isFixed(name) ? name : name.slice(name.lastIndexOf('.'))));
}

interface Survey {
  names: string[];
  declared: Set<string>;
  foreign: Set<string>;
}

/** Which identifiers the files declare, and which mean something outside them. `known` is another version's. */
function survey(files: Files, known?: Survey): Survey {
  const names = Object.keys(files);
  const own = new Set([...names, ...(known?.names ?? [])]);
  const sources = Object.entries(files).map(([name, code]) => {
    const language = languageOf(name);
    const { pattern, suffix } = language.loads;
    const bare = rewrite(code, language, { identifier: same, include: same, comment: () => ' ', text: () => '""' });
    return { ...language, bare: bare.replace(pattern, (all, file: string) => (own.has(file + suffix) ? ' ' : all)) };
  });
  const declared = new Set([
    ...sources.flatMap(({ bare, declares }) => [...bare.matchAll(declares)].map(([, id = '']) => id)),
    ...names.flatMap((name) => (languageOf(name) === PYTHON ? name.slice(0, -'.py'.length) : [])),
  ]);
  const foreign = sources.flatMap(({ bare, borrows }) => [
    ...identifiersIn(bare.match(borrows)?.join(' ') ?? ''),
    ...identifiersIn(bare).filter((id) => !declared.has(id) && !known?.declared.has(id)),
  ]);
  return { names, declared, foreign: new Set([...foreign, ...fixedPartsOf(names).flatMap(identifiersIn)]) };
}

/**
 * Takes a name out of one bench's code, which must still run. Only identifiers and files that are the code's own are
 * renamed, and never into one that is there. Every version gets the same new names, since an undo mixes the lines of two.
 */
export class CodeBlot {
  private readonly today: Survey;
  private readonly covers = new Map<string, string>();
  private readonly taken = new Set<string>();

  constructor(
    private readonly blot: NameBlot,
    today: Files,
  ) {
    this.today = survey(today);
    this.reserve(today);
  }

  files(files: Files): Files {
    if (!this.blot.mayBeIn(Object.entries(files).join())) return files;
    this.reserve(files);
    const changes = this.changesFor(survey(files, this.today));
    return Object.fromEntries(
      Object.entries(files).map(([name, code]) => [changes.text(name), rewrite(code, languageOf(name), changes)]),
    );
  }

  /** For a file that a finding or a proposal names. */
  fileName(name: string): string {
    return this.changesFor(this.today).text(name);
  }

  private changesFor({ foreign }: Survey): Changes {
    const { blot, today } = this;
    const stays = (id: string) => foreign.has(id) || today.foreign.has(id);
    const covered = (text: string) => blot.text(text, (word) => this.coverFor(word));
    // A string may name a file or an attribute.
    function inText(text: string): string {
      const free = text.replace(NO_WORD, (found, id?: string) =>
        id && !stays(id) ? found : '\0'.repeat(found.length),
      );
      return covered(free).replace(/\0/g, (_, at: number) => text.charAt(at));
    }
    return {
      comment: (comment) => blot.text(comment),
      identifier: (id) => (stays(id) ? id : covered(id)),
      text: inText,
      include: inText,
    };
  }

  private reserve(files: Files): void {
    const all = Object.entries(files).join();
    for (const word of [...(all.match(WORD) ?? []), ...(all.match(PIECE) ?? [])]) this.taken.add(word.toLowerCase());
  }

  private coverFor(word: string): string {
    const spelling = `${word.length} ${word.toLowerCase()}`;
    const cover = this.covers.get(spelling) ?? this.blot.cover(word, (each) => !this.taken.has(each));
    this.covers.set(spelling, cover);
    this.taken.add(cover);
    return cover;
  }
}
