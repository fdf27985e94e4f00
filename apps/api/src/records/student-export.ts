import { promisify } from 'node:util';
import { writeProject } from '@benchroom/circuit/wokwi';
import { Injectable } from '@nestjs/common';
import { type AsyncZippable, zip } from 'fflate';
import type { InClass } from '../access/access.service';
import { entryOf } from '../benches/bench-log';
import type { LiveBench } from '../benches/live-bench';
import type { LiveClass, Member } from '../classes/live-class';
import { aliasOf } from '../classes/people';
import { titleOf } from '../lessons/catalogue';
import { anyStudent } from '../people/members';
import { Database } from '../storage/database';
import type { Entry as Row, Prisma } from '../storage/generated/client';
import { entryPages } from './entry-pages';
import { idsOf } from './student-ids';

const zipped = promisify(zip as (files: AsyncZippable, done: (error: Error | null, bytes: Uint8Array) => void) => void);
const asJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
const asLines = (values: unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join('');
const folderName = (title: string) => title.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();

/** The file goes to this student's family, so other children appear under their pseudonyms. */
function nameIn(live: LiveClass, student: Member, id: string): string | null {
  const person = live.personOf(id);
  if (!person) return null;
  const otherChild = person !== student && (person.kind === 'student' || person.kind === 'guest');
  return otherChild ? aliasOf(person, live.settings.locale) : person.name;
}

function historyOf(live: LiveClass, student: Member, rows: Row[]) {
  return rows.map((row) => {
    const { envelope, ...entry } = entryOf(row);
    return { ...entry, bench: row.benchId, at: row.at, by: nameIn(live, student, row.actorId) };
  });
}

/** All that is stored about one student, as a zip that can be read without Benchroom. */
@Injectable()
export class StudentExport {
  constructor(private readonly database: Database) {}

  async of(teacher: InClass, id: string): Promise<Uint8Array> {
    const live = teacher.class;
    const student = anyStudent(live, id);
    const headers = live.headersOf(id);
    const files: Record<string, string> = { 'student.json': asJson(await this.profile(live, student)) };
    for (const [index, header] of headers.entries()) {
      const folder = `benches/${index + 1} ${folderName(titleOf(header, teacher.locale))}`.trim();
      const own = await this.filesOf(live, student, await live.bench(header.id));
      for (const [name, text] of Object.entries(own)) files[`${folder}/${name}`] = text;
    }
    const others = [...live.headers.values()].filter((header) => !headers.includes(header));
    const elsewhere = await this.database.entry.findMany({
      where: { benchId: { in: others.map((header) => header.id) }, actorId: { in: idsOf(live, student) } },
      orderBy: { at: 'asc' },
    });
    files['on-other-benches.jsonl'] = asLines(historyOf(live, student, elsewhere));
    const turns = await this.database.tutorTurn.findMany({
      where: { personId: id },
      omit: { id: true, personId: true },
      orderBy: { id: 'asc' },
    });
    if (turns.length > 0) files['tutor.jsonl'] = asLines(turns);
    return zipped(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
  }

  private async profile(live: LiveClass, student: Member) {
    const personId = student.id;
    const names = [...live.members.values()].filter((member) => member.mergedIntoId === personId);
    const links = await this.database.shareUse.findMany({ where: { personId }, select: { share: true } });
    const calls = await this.database.agentCall.findMany({
      where: {
        classId: live.id,
        OR: [
          { benchId: { in: live.headersOf(personId).map(({ id }) => id) } },
          { agentId: { in: idsOf(live, student) } },
        ],
      },
      omit: { id: true, classId: true },
      orderBy: { id: 'asc' },
    });
    const marksOf = (person: Prisma.PersonWhereInput) =>
      this.database.mark.findMany({ where: { person }, omit: { personId: true, version: true, writer: true } });
    return {
      id: personId,
      name: student.name,
      earlierNames: names.map(({ name }) => name),
      pseudonym: aliasOf(student, live.settings.locale),
      class: live.settings.name,
      joinedAt: student.joinedAt,
      removedAt: student.removedAt,
      partner: student.partnerId && nameIn(live, student, student.partnerId),
      marks: await marksOf({ id: personId }),
      outrankedMarks: await marksOf({ mergedIntoId: personId }),
      signedIn: await this.database.studentSession.findMany({ where: { personId }, select: { expiresAt: true } }),
      linksUsed: links.map(({ share: { benchId, role, expiresAt } }) => ({ benchId, role, expiresAt })),
      tutorTokens: await this.database.tutorSpending.findMany({
        where: { personId: { in: idsOf(live, student) } },
        select: { month: true, tokens: true },
      }),
      agentCalls: calls.map(({ agentId, ...call }) => ({ agent: nameIn(live, student, agentId), ...call })),
    };
  }

  private async filesOf(live: LiveClass, student: Member, bench: LiveBench): Promise<Record<string, string>> {
    const { record, header, files } = bench;
    let history = '';
    for await (const page of entryPages(this.database, bench.id, record.seq))
      history += asLines(historyOf(live, student, page));
    const { notes, completed, step, tally, effort, agents } = record;
    const about = { id: bench.id, title: header.title, lesson: header.lessonId, completed, step, notes: notes.text };
    const project = Object.entries(writeProject(record.bench, files));
    return {
      ...Object.fromEntries(project.map(([name, text]) => [`project/${name}`, text])),
      'bench.json': asJson({ ...about, tally, effort, agents }),
      'history.jsonl': history,
    };
  }
}
