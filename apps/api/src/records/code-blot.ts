import type { Files } from '@benchroom/protocol';
import { PIECE, WORD } from '../people/name-words';
import type { NameBlot } from './name-blot';

const ID = String.raw`[\p{L}\p{M}\d_]+`;
const QUOTED = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const INCLUDE = String.raw`#[ \t]*include[ \t]*[<"][^>"\n]*[>"]?`;
const pattern = (...choices: string[]) => new RegExp(choices.join('|'), 'gmu');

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
};

const PYTHON: Language = {
  tokens: pattern(
    '(?<comment>#.*)',
    String.raw`(?<prefix>[fFrRbB]{0,2})(?<text>"""[^]*?(?:"""|(?![^]))|'''[^]*?(?:'''|(?![^]))|${QUOTED})`,
    ID,
  ),
  declares: pattern(String.raw`(?:\b(?:def|class|for) +|^[ \t]{0,40}(?=${ID} *=))(${ID})`),
  borrows: pattern(String.raw`\b(?:import|from)\b(?:\([^)]*|.)*`, MEMBER, String.raw`[(,]\s*${ID}\s*=(?!=)`),
};

/** What a program reads as data is treated as its strings are, so that the two still agree. */
const DATA: Language = { tokens: pattern('(?<text>[^]+)'), declares: pattern('(?!)'), borrows: pattern('(?!)') };

function languageOf(name: string): Language {
  if (name.endsWith('.py')) return PYTHON;
  return /\.(txt|md|csv|json)$/i.test(name) && name !== 'libraries.txt' ? DATA : CPP;
}

type Changes = Record<'identifier' | 'comment' | 'text', (found: string) => string>;

function rewrite(code: string, language: Language, changes: Changes): string {
  return code.replace(language.tokens, (token, ...rest: unknown[]) => {
    const { include, comment, prefix = '', text } = rest.at(-1) as Partial<Record<string, string>>;
    if (include) return token;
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

/** Which identifiers the files declare, and which mean something outside them. `known` were declared elsewhere. */
function survey(files: Files, known = new Set<string>()) {
  const sources = Object.entries(files).map(([name, code]) => {
    const language = languageOf(name);
    return {
      ...language,
      bare: rewrite(code, language, { identifier: (id) => id, comment: () => ' ', text: () => '""' }),
    };
  });
  const declared = new Set(
    sources.flatMap(({ bare, declares }) => [...bare.matchAll(declares)].map(([, id = '']) => id)),
  );
  const foreign = sources.flatMap(({ bare, borrows }) => [
    ...identifiersIn(bare.match(borrows)?.join(' ') ?? ''),
    ...identifiersIn(bare).filter((id) => !declared.has(id) && !known.has(id)),
  ]);
  return { declared, foreign: new Set([...foreign, ...Object.keys(files).flatMap(identifiersIn)]) };
}

/**
 * Takes a name out of one bench's code, which must still run. Only identifiers that are the code's own are renamed, and
 * never into one that is there. Every version gets the same new names, since an undo mixes the lines of two.
 */
export class CodeBlot {
  private readonly today: ReturnType<typeof survey>;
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
    const { blot, today } = this;
    if (!blot.mayBeIn(Object.values(files).join())) return files;
    this.reserve(files);
    const { foreign } = survey(files, today.declared);
    const stays = (id: string) => foreign.has(id) || today.foreign.has(id);
    const covered = (text: string) => blot.text(text, (word) => this.coverFor(word));
    const changes: Changes = {
      comment: (comment) => blot.text(comment),
      identifier: (id) => (stays(id) ? id : covered(id)),
      // A string may name a file or an attribute.
      text(text) {
        const free = text.replace(NO_WORD, (found, id?: string) =>
          id && !stays(id) ? found : '\0'.repeat(found.length),
        );
        return covered(free).replace(/\0/g, (_, at: number) => text.charAt(at));
      },
    };
    return Object.fromEntries(
      Object.entries(files).map(([name, code]) => [name, rewrite(code, languageOf(name), changes)]),
    );
  }

  private reserve(files: Files): void {
    const all = Object.values(files).join();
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
