import { type Bench, replayChanges } from '@benchroom/circuit';
import { type Files, LIMITS } from '@benchroom/protocol';
import { spliced } from '../notes/splice';
import { type AgentAccess, agentAccessAfter } from './consents';
import { type Effort, effortAfter, firstEffort } from '../live/effort';
import { type AlteringEntry, type Entry, type EntryOf, isShown } from './entry';
import { FIRST_TALLY, type Tally, tallyAfter } from './tally';

export interface HistoryItem {
  seq: number;
  by: string;
}

/** A bench as its log leaves it. Plain JSON, so it is the snapshot too. */
export interface BenchRecord {
  seq: number;
  /** The latest entry that the activity log shows. */
  shownSeq: number;
  revision: number;
  editedAt: number;
  bench: Bench;
  /** The latest checkpoint. The code document may be ahead of it. */
  files: Files;
  code: { room: string; updates: string[] };
  /** Who has typed since that checkpoint, the latest last. */
  typists: string[];
  /** The point of the latest keyframe. */
  keyframe: number;
  tally: Tally;
  undoable: HistoryItem[];
  redoable: HistoryItem[];
  /** Set once the bench has left the lesson version that it began with. */
  lessonVersion?: string;
  step: number;
  test: EntryOf<'test'> | null;
  effort: Effort;
  completed: boolean;
  help: { at: number; note: string } | null;
  hints: (EntryOf<'hint'> & { seen: boolean })[];
  proposals: EntryOf<'proposal'>[];
  allowances: { agent: string; by: string; until: number }[];
  /** The board notes, and the entry that last changed them. */
  notes: { text: string; seq: number };
  agents: AgentAccess;
}

/** What a bench begins with. One that goes on from another brings along more than its content. */
export type Beginning = Pick<BenchRecord, 'bench' | 'files'> &
  Partial<Pick<BenchRecord, 'tally' | 'agents' | 'step' | 'notes'>>;

export function firstRecord(start: Beginning & Pick<BenchRecord, 'code'>): BenchRecord {
  return {
    ...start,
    seq: 0,
    shownSeq: 0,
    revision: 0,
    editedAt: Date.now(),
    typists: [],
    keyframe: 0,
    tally: start.tally ?? FIRST_TALLY,
    undoable: [],
    redoable: [],
    step: start.step ?? 0,
    test: null,
    effort: firstEffort(Date.now()),
    completed: false,
    help: null,
    hints: [],
    proposals: [],
    agents: start.agents ?? { paused: false, consents: {} },
    allowances: [],
    notes: start.notes ?? { text: '', seq: 0 },
  };
}

/** As read from JSON, each of up to 400 items has its own copy of its author's id. */
export function withSharedIds(record: BenchRecord): BenchRecord {
  const ids = Object.keys(record.tally.people);
  const shared = (items: HistoryItem[]) => items.map(({ seq, by }) => ({ seq, by: ids.find((id) => id === by) ?? by }));
  return { ...record, undoable: shared(record.undoable), redoable: shared(record.redoable) };
}

export const openProposals = (record: BenchRecord, now = Date.now()) =>
  record.proposals.filter(({ expiresAt }) => expiresAt > now);

const without = <Item extends { seq: number }>(items: Item[], seq?: number) => items.filter((item) => item.seq !== seq);
const typed = ({ code }: BenchRecord, update: string) => ({ ...code, updates: [...code.updates, update] });

function historyAfter({ undoable, redoable }: BenchRecord, entry: AlteringEntry): Partial<BenchRecord> {
  const push = (items: HistoryItem[]) =>
    items.slice(1 - LIMITS.count.undoDepth).concat({ seq: entry.seq, by: entry.by });
  if (entry.kind === 'undo') return { undoable: without(undoable, entry.of), redoable: push(redoable) };
  if (entry.kind === 'redo') return { undoable: push(undoable), redoable: without(redoable, entry.of) };
  return { undoable: push(undoable), redoable: redoable.filter((item) => item.by !== entry.by) };
}

function altered(record: BenchRecord, entry: AlteringEntry): Partial<BenchRecord> {
  return {
    revision: entry.seq,
    editedAt: entry.at,
    bench: replayChanges(record.bench, entry.changes),
    ...(entry.code && { files: entry.code.after, code: typed(record, entry.code.update), typists: [] }),
    ...(entry.lesson && { lessonVersion: entry.lesson.after, step: 0, test: null }),
    ...historyAfter(record, entry),
  };
}

function effectOf(record: BenchRecord, entry: Entry): Partial<BenchRecord> {
  switch (entry.kind) {
    case 'edit':
      return { proposals: without(record.proposals, entry.proposal), ...altered(record, entry) };
    case 'start_over':
      return { ...altered(record, entry), step: 0 };
    case 'undo':
    case 'redo':
    case 'restore':
    case 'revert':
    case 'import':
      return altered(record, entry);
    case 'typed':
      return {
        code: typed(record, entry.update),
        typists: [...record.typists.filter((id) => id !== entry.by), entry.by],
      };
    case 'code':
      return { files: entry.files, revision: entry.seq, editedAt: entry.at, typists: [] };
    case 'code_rebuilt':
      return { code: { room: entry.room, updates: [entry.update] } };
    case 'step':
      return { step: entry.step };
    case 'test':
      return { test: entry, completed: record.completed || entry.reports.en.passed };
    case 'help':
      // A second note keeps the student's place in the queue.
      return { help: { at: record.help?.at ?? entry.since ?? entry.at, note: entry.note } };
    case 'agents_paused':
    case 'consent_asked':
    case 'consent_answered':
      return { agents: agentAccessAfter(record.agents, entry) };
    case 'help_closed':
    case 'helped':
      return { help: null };
    case 'hint':
      return { hints: [...record.hints, { ...entry, seen: false }].slice(-LIMITS.count.hintsShown) };
    case 'hint_seen':
      return { hints: record.hints.map((hint) => (hint.seq === entry.of ? { ...hint, seen: true } : hint)) };
    case 'notes':
      return {
        notes: { text: spliced(record.notes.text, entry), seq: entry.seq },
        proposals: without(record.proposals, entry.proposal),
      };
    case 'moves_allowed': {
      const { agent, by, until, at } = entry;
      const all = [...record.allowances.filter((other) => other.agent !== agent), { agent, by, until }];
      return { allowances: all.filter((allowance) => allowance.until > at) };
    }
    case 'proposal':
      return { proposals: [...openProposals(record, entry.at), entry] };
    case 'proposal_closed':
      return { proposals: without(record.proposals, entry.of) };
    case 'hand_in_judged':
      return { completed: record.completed || entry.reports.en.passed };
    case 'hand_in':
    case 'hint_opened':
    case 'help_claimed':
    case 'help_released':
    case 'refused':
    case 'visit':
      return {};
  }
}

/** The one way in which a bench changes, live and on replay. */
export function recordAfter(record: BenchRecord, entry: Entry): BenchRecord {
  return {
    ...record,
    ...effectOf(record, entry),
    tally: tallyAfter(record.tally, entry, record.files),
    effort: effortAfter(record.effort, entry),
    seq: entry.seq,
    shownSeq: isShown(entry) ? entry.seq : record.shownSeq,
  };
}
