import type { Refusal, RestOutput, SavedDraft } from '@benchroom/protocol';
import { call, RefusedError } from '$lib/app';
import { Drawer } from '$lib/bench/sync/drawer';

/** Whose work a draft is about. `id` is the student's. */
export interface Subject {
  lessonId: string;
  id: string;
}

export interface WaitingDraft extends SavedDraft {
  writer: string;
  /** What the mark's field holds, if that is no mark yet. The server has the rest. */
  unfinished?: string;
}

const nameOf = ({ lessonId, id }: Subject) => `${lessonId} ${id}`;

/** Saves go one at a time, also across pages, so that an old one never lands after a newer. */
let lastSave: Promise<unknown> = Promise.resolve();

/** A teacher's marks and comments, kept on the device from each keystroke until the server has them. */
export class WaitingDrafts {
  private readonly drawer: Drawer<WaitingDraft>;

  constructor(
    private readonly classId: string,
    teacherId: string,
  ) {
    this.drawer = new Drawer(localStorage, teacherId, classId, 'marks');
  }

  get full(): boolean {
    return this.drawer.full;
  }

  get(subject: Subject): WaitingDraft | undefined {
    return new Map(this.drawer.entries()).get(nameOf(subject));
  }

  keep(subject: Subject, draft: WaitingDraft): void {
    this.drawer.put(nameOf(subject), draft);
  }

  drop(subject: Subject): void {
    this.drawer.remove(nameOf(subject));
  }

  send(subject: Subject, draft: WaitingDraft): Promise<RestOutput<'saveDraft'>> {
    const save = lastSave.then(async () => {
      const { unfinished, ...sent } = draft;
      const reply = await call('saveDraft', { classId: this.classId, ...subject, ...sent }).catch((error: unknown) => {
        if (error instanceof RefusedError) this.followStudent(subject, error.refusal);
        throw error;
      });
      const isLatest = JSON.stringify(this.get(subject)) === JSON.stringify(draft);
      if (reply.saved && isLatest && unfinished === undefined) this.drop(subject);
      return reply;
    });
    lastSave = save.catch(() => undefined);
    return save;
  }

  /** Tries all that wait, as after a lost connection, and gives those that still do. */
  async sendAll(): Promise<Subject[]> {
    await lastSave;
    const waiting = () =>
      this.drawer.entries().map(([name, draft]) => {
        const [lessonId = '', id = ''] = name.split(' ');
        return { subject: { lessonId, id }, draft };
      });
    await Promise.allSettled(waiting().map(({ subject, draft }) => this.send(subject, draft)));
    return waiting().map(({ subject }) => subject);
  }

  /** A draft goes with a student who was merged, and is deleted with one who was erased. */
  private followStudent(subject: Subject, { refused, valid: [id] = [] }: Refusal): void {
    const draft = this.get(subject);
    if (!draft || (refused !== 'student_gone' && refused !== 'student_merged')) return;
    this.drop(subject);
    // From no version, so that it is never saved over the other name's mark unseen.
    if (id && !this.get({ ...subject, id })) this.keep({ ...subject, id }, { ...draft, version: 0 });
  }
}

/** Sends the drafts of all the signed-in teacher's classes. Gives the teacher's id in each, under which work waits. */
export async function sendEveryDraft(): Promise<string[]> {
  const { classes } = await call('listClasses', {});
  await Promise.all(classes.map(({ id, personId }) => new WaitingDrafts(id, personId).sendAll()));
  return classes.map(({ personId }) => personId);
}
