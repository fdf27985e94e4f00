import { lessonData } from '@benchroom/api/testing';
import { applyCommands, buildBench } from '@benchroom/circuit';
import { startOf } from '@benchroom/verify';
import { create, oneOf, uint32 } from 'lib0/prng';

export const LESSON = lessonData('breathing-lamp');
const START = startOf(LESSON.lesson, 'en').bench;

const LEADS = buildBench(LESSON.commands, START).parts.flatMap(({ id, leads }) =>
  Object.entries(leads).flatMap(([pin, to]) => (to.startsWith('bb1:') ? { do: 'attach_lead', part: id, pin, to } : [])),
);

/** One student's edits, the same for every server: a lead of the built lamp goes to some hole, and then back. */
export class Work {
  /** The first edit. Everyone's board lies elsewhere, so no verdict is cached from a classmate's bench. */
  readonly build;
  bench;
  made = 0;
  private readonly random;
  private astray;

  constructor(private readonly number) {
    this.random = create(number + 1);
    this.build = [{ do: 'move_part', part: 'uno', x: number / 10, y: 250 }, ...LESSON.commands];
    this.bench = buildBench(this.build, START);
  }

  /** Edits made before the run. They spread the snapshots, one for each 100 edits, evenly over it. */
  past() {
    return Array.from({ length: (this.number * 37) % 100 }, () => this.next());
  }

  next() {
    const home = this.astray ?? oneOf(this.random, LEADS);
    const hole = `bb1:${uint32(this.random, 5, 20)}b.${oneOf(this.random, [...'fghij'])}`;
    const command = this.astray ?? { ...home, to: hole };
    const { bench, changes } = applyCommands(this.bench, [command]);
    if (!bench) return this.next();
    this.astray = this.astray ? undefined : home;
    this.bench = bench;
    this.made++;
    return { command, part: changes[0].after };
  }
}
