import { isDeepStrictEqual } from 'node:util';
import { type Files, fingerprint } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import type { InClass } from '../access/access.service';
import { mapText } from '../agents/tools/map-text';
import { readStored, storedForm } from '../benches/bench-log';
import type { LiveBench, Turn } from '../benches/live-bench';
import { spliceBetween } from '../notes/splice';
import { Signals } from '../signals';
import { Database } from '../storage/database';
import { entryPages } from './entry-pages';
import { NameBlot } from './name-blot';

/** The fields of a record or an entry that hold what someone wrote, or quote it. */
const WRITTEN = /^(?:text|note|insert|reason|old|en|tr|where|why|move|happened|serial)$/;
/** The wiring is mirrored in a live document, and a mend or a command must still fit it. */
const WIRING = ['bench', 'changes', 'commands', 'mend'];

interface Stored {
  files?: Files;
  code?: { room?: string; before?: Files; after?: Files; update?: string };
}

/** A record, an entry's body or a keyframe, without the name. */
function blotted<Value extends Stored>(value: Value, blot: NameBlot): Value {
  const { files, code } = value;
  const isWritten = (path: readonly string[]) =>
    WRITTEN.test(path.at(-1) ?? '') && !path.some((key) => WIRING.includes(key));
  return {
    ...mapText(value, (text, path) => (isWritten(path) ? blot.text(text) : text)),
    ...(files && { files: blot.files(files) }),
    ...(code?.before &&
      code.after && { code: { ...code, before: blot.files(code.before), after: blot.files(code.after) } }),
  };
}

/** Takes an erased student's name out of what stays: classmates' benches with their histories, marks and questions. */
@Injectable()
export class Mentions {
  constructor(
    private readonly database: Database,
    private readonly signals: Signals,
  ) {}

  /** `ids` are all who are the student, and `own` the benches that go with them. It can be done again after a failure. */
  async erase(teacher: InClass, ids: string[], own: string[]): Promise<void> {
    const live = teacher.class;
    const students = [...live.members.values()].filter(({ kind }) => kind === 'student');
    const namesOf = (erased: boolean) =>
      students.filter(({ id }) => ids.includes(id) === erased).map(({ name }) => name);
    const blot = new NameBlot(namesOf(true), namesOf(false), live.settings.locale);
    for (const id of [...live.headers.keys()].filter((each) => !own.includes(each))) {
      for (const bench of await live.benches([id])) {
        const last = await bench.inCodeTurn((turn) => this.inBench(bench, turn, teacher.member.id, blot));
        await this.inHistory(bench.id, last, blot);
      }
    }
    await this.inRows(live.id, blot);
  }

  /** Code and notes change by entries, as anyone's typing does, so open pages follow and lose nothing. Gives the last entry. */
  private async inBench(bench: LiveBench, turn: Turn, by: string, blot: NameBlot): Promise<number> {
    const { seq, notes } = bench.record;
    const files = blot.files(bench.files);
    if (fingerprint(files) !== fingerprint(bench.files)) {
      await turn.checkpoint();
      const update = turn.code().write(files);
      if (update) await turn.append(by, { kind: 'typed', update });
      await turn.checkpoint();
    }
    const text = blot.text(notes.text);
    if (text !== notes.text) await turn.append(by, { kind: 'notes', ...spliceBetween(notes.text, text) });

    const record = blotted(bench.record, blot);
    const changed = record.seq !== seq || !isDeepStrictEqual(record, bench.record);
    if (changed) bench.record = record;
    // The stored snapshot may hold what has since been deleted, and the log's keystrokes go with it.
    await turn.snapshot();
    const title = blot.text(bench.header.title);
    if (title !== bench.header.title) await this.database.bench.update({ where: { id: bench.id }, data: { title } });
    bench.header.title = title;
    if (changed) this.signals.emit('bench', bench);
    return record.seq;
  }

  private async inHistory(benchId: string, last: number, blot: NameBlot): Promise<void> {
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
