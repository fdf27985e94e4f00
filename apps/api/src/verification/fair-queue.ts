import { refuse } from '../access/refused';

type Lanes = Map<string, (() => void)[]>;

/** Takes one job from each person in turn, and background jobs only while nobody is waiting for an answer. */
export class FairQueue {
  private readonly asked: Lanes = new Map();
  private readonly background: Lanes = new Map();
  private running = 0;

  /** `moved` hears of everyone whose place in the line may have changed. */
  constructor(
    private readonly width: number,
    private readonly mostPerPerson = Infinity,
    private readonly moved?: (people: string[]) => void,
  ) {}

  get waiting(): number {
    return [...this.asked.values(), ...this.background.values()].flat().length;
  }

  placeOf(person: string): number | null {
    return this.asked.has(person) ? [...this.asked.keys()].indexOf(person) + 1 : null;
  }

  async run<Result>(person: string, priority: 'asked' | 'background', job: () => Promise<Result>): Promise<Result> {
    const lanes = this[priority];
    const lane = lanes.get(person) ?? [];
    if (lane.length >= this.mostPerPerson) throw refuse('busy');
    await new Promise<void>((start) => {
      lanes.set(person, [...lane, start]);
      this.advance();
      if (this.asked.has(person)) this.moved?.([person]);
    });
    try {
      return await job();
    } finally {
      this.running--;
      this.advance();
    }
  }

  private advance(): void {
    const lanes = this.asked.size > 0 ? this.asked : this.background;
    const [first] = lanes;
    if (!first || this.running >= this.width) return;
    const [person, [start, ...rest]] = first;
    // Set again, the person goes to the back.
    lanes.delete(person);
    if (rest.length > 0) lanes.set(person, rest);
    this.running++;
    start?.();
    if (lanes === this.asked) this.moved?.([person, ...lanes.keys()]);
  }
}
