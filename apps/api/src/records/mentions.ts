import { isDeepStrictEqual } from 'node:util';
import { packExtra, unpackExtra } from '@benchroom/circuit/wokwi';
import { type Files, fingerprint } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { mapText } from '../agents/tools/map-text';
import { readStored, storedForm } from '../benches/bench-log';
import { CodeDocument } from '../benches/code-document';
import type { LiveBench, Turn } from '../benches/live-bench';
import type { LiveClass } from '../classes/live-class';
import { spliceBetween } from '../notes/splice';
import { Database } from '../storage/database';
import { CodeBlot } from './code-blot';
import { entryPages } from './entry-pages';
import { NameBlot } from './name-blot';

/** The fields of a record or an entry that hold what someone wrote, or quote it. */
const WRITTEN = /^(?:text|note|insert|reason|old|en|tr|where|why|move|happened|serial)$/;
/** The attrs of a part, and the fields of an imported diagram, that only people read. */
const LABEL = /^(?:text|label|title|name|description|comment|author)$/;

interface Erased {
  names: string[];
  ids: string[];
  benchIds: string[];
}

interface Blots {
  name: NameBlot;
  code: CodeBlot;
}

interface Stored {
  files?: Files;
  code?: { room?: string; before?: Files; after?: Files; update?: string };
}

function inExtra(extra: string, blot: NameBlot): string {
  const held = unpackExtra(extra);
  const clean = mapText(held, (text, path) => (LABEL.test(path.at(-1) ?? '') ? blot.text(text) : text));
  return isDeepStrictEqual(clean, held) ? extra : (packExtra(clean).extra ?? extra);
}

/** A label changes alike in a bench, a change and a command, so these still fit each other. */
function inField(text: string, path: readonly string[], blot: Blots): string {
  const [holder, key = ''] = [path.at(-2), path.at(-1)];
  if (holder === 'leads') return text;
  if (holder === 'attrs') return LABEL.test(key) ? blot.name.text(text) : text;
  if (key === 'extra') return inExtra(text, blot.name);
  if (key === 'file') return blot.code.fileName(text);
  return WRITTEN.test(key) ? blot.name.text(text) : text;
}

/** A record, an entry's body or a keyframe, without the name. */
function blotted<Value extends Stored>(value: Value, blot: Blots): Value {
  const { files, code } = value;
  return {
    ...mapText(value, (text, path) => inField(text, path, blot)),
    ...(files && { files: blot.code.files(files) }),
    ...(code?.before &&
      code.after && { code: { ...code, before: blot.code.files(code.before), after: blot.code.files(code.after) } }),
  };
}

/** Takes an erased student's name out of what stays: classmates' benches with their histories, marks and questions. */
@Injectable()
export class Mentions {
  constructor(private readonly database: Database) {}

  /** `ids` are all who are the student, and their benches go with them. It can be done again after a failure. */
  async erase(live: LiveClass, teacherId: string, { names, ids, benchIds }: Erased): Promise<void> {
    const classmates = [...live.members.values()].filter(({ id, kind }) => kind === 'student' && !ids.includes(id));
    const blot = new NameBlot(
      names,
      classmates.map(({ name }) => name),
      live.settings.locale,
    );
    for (const id of [...live.headers.keys()].filter((each) => !benchIds.includes(each))) {
      for (const bench of await live.benches([id])) {
        const [last, blots] = await bench.inCodeTurn(async (turn) => {
          const blots = { name: blot, code: new CodeBlot(blot, bench.files) };
          return [await this.inBench(bench, turn, teacherId, blots), blots] as const;
        });
        await this.inHistory(bench.id, last, blots);
      }
    }
    await this.inRows(live.id, blot);
  }

  /** Code and notes change by entries, as anyone's typing does, so open pages follow and lose nothing. Gives the last entry. */
  private async inBench(bench: LiveBench, turn: Turn, by: string, blot: Blots): Promise<number> {
    const { seq, notes } = bench.record;
    const files = blot.code.files(bench.files);
    // A code document keeps the name of every file that it ever held, so only a new one is rid of such a name.
    if (turn.code().everyName.some((name) => blot.code.fileName(name) !== name)) {
      await turn.checkpoint();
      await turn.append(by, { kind: 'code_rebuilt', ...CodeDocument.seed(files) });
      await turn.checkpoint();
    } else if (fingerprint(files) !== fingerprint(bench.files)) {
      await turn.checkpoint();
      const update = turn.code().writeOver(files);
      if (update) await turn.append(by, { kind: 'typed', update });
      await turn.checkpoint();
    }
    const text = blot.name.text(notes.text);
    if (text !== notes.text) await turn.append(by, { kind: 'notes', ...spliceBetween(notes.text, text) });

    const record = blotted(bench.record, blot);
    const changed = record.seq !== seq || !isDeepStrictEqual(record, bench.record);
    if (changed) bench.writeOver(record);
    // The stored snapshot may hold what has since been deleted, and the log's keystrokes go with it.
    await turn.snapshot();
    const title = blot.name.text(bench.header.title);
    if (title !== bench.header.title) await this.database.bench.update({ where: { id: bench.id }, data: { title } });
    bench.header.title = title;
    return record.seq;
  }

  private async inHistory(benchId: string, last: number, blot: Blots): Promise<void> {
    for await (const rows of entryPages(this.database, benchId, last)) {
      for (const { seq, kind, body } of rows) {
        const stored: Stored = readStored(body);
        const clean = blotted(stored, blot);
        // A Yjs update holds the text too, and none from before the snapshot is read again.
        const updated = kind === 'code_rebuilt' ? { ...clean, update: '' } : clean;
        if (isDeepStrictEqual(updated, stored)) continue;
        const kept = storedForm({ ...updated, ...(clean.code && { code: { ...clean.code, update: '' } }) });
        await this.database.entry.updateMany({ where: { benchId, seq }, data: { body: kept } });
      }
    }
    for (const { revision } of await this.database.keyframe.findMany({
      where: { benchId },
      select: { revision: true },
    })) {
      const where = { benchId, revision };
      const { content } = await this.database.keyframe.findFirstOrThrow({ where });
      const clean = storedForm(blotted(readStored(content), blot));
      if (clean !== content) await this.database.keyframe.updateMany({ where, data: { content: clean } });
    }
  }

  private async inRows(classId: string, blot: NameBlot): Promise<void> {
    const { tutorTurn, agentCall, mark } = this.database;
    const changed = <Texts extends object>(texts: Texts) => {
      const clean = mapText(texts, (text) => blot.text(text));
      return isDeepStrictEqual(clean, texts) ? undefined : clean;
    };
    for (const { id, question, answer } of await tutorTurn.findMany({ where: { person: { classId } } })) {
      const data = changed({ question, answer });
      if (data) await tutorTurn.updateMany({ where: { id }, data });
    }
    for (const { id, input } of await agentCall.findMany({ where: { classId, input: { not: '' } } })) {
      const data = changed({ input });
      if (data) await agentCall.updateMany({ where: { id }, data });
    }
    for (const { personId, lessonId, comment, returnedComment } of await mark.findMany({
      where: { person: { classId } },
    })) {
      const data = changed({ comment, returnedComment });
      if (data) await mark.updateMany({ where: { personId, lessonId, comment, returnedComment }, data });
    }
  }
}
