import { LRUCache } from 'lru-cache';
import { refuse } from '../access/refused';

type Pace = 'quick' | 'slow';
type Lanes = Map<string, ((pace: Pace) => void)[]>;

interface Manners {
  /** Jobs that one person may have waiting, and running. */
  waiting?: number;
  atOnce?: number;
  /** A job that lasts longer gives up its place for one of as many others, where its sender's next jobs start too. */
  slowMs?: number;
  /** Hears of everyone whose place in the line may have changed. */
  moved?: (people: string[]) => void;
}

const SLOW_FOR_MS = 300_000;

/** Takes one job from each person in turn, and background jobs only while nobody is waiting for an answer. */
export class FairQueue {
  private readonly asked: Lanes = new Map();
  private readonly background: Lanes = new Map();
  private readonly running = { quick: 0, slow: 0 };
  private readonly runningFor = new Map<string, number>();
  private readonly slowPeople = new LRUCache<string, true>({ max: 1000, ttl: SLOW_FOR_MS });

  constructor(
    private readonly width: number,
    private readonly manners: Manners = {},
  ) {}

  get waiting(): number {
    return [...this.asked.values(), ...this.background.values()].flat().length;
  }

  placeOf(person: string): number | null {
    return this.asked.has(person) ? [...this.asked.keys()].indexOf(person) + 1 : null;
  }

  async run<Result>(person: string, priority: 'asked' | 'background', job: () => Promise<Result>): Promise<Result> {
    const { waiting = Infinity, slowMs, moved } = this.manners;
    const lanes = this[priority];
    const lane = lanes.get(person) ?? [];
    if (lane.length >= waiting) throw refuse('busy');
    let pace = await new Promise<Pace>((start) => {
      lanes.set(person, [...lane, start]);
      this.advance();
      if (this.asked.has(person)) moved?.([person]);
    });
    let wasQuick = true;
    const giveWay = () => {
      wasQuick = false;
      this.slowPeople.set(person, true);
      if (pace === 'slow' || this.running.slow >= this.width) return;
      this.running[pace]--;
      this.running[(pace = 'slow')]++;
      this.advance();
    };
    const timer = slowMs === undefined ? undefined : setInterval(giveWay, slowMs);
    try {
      return await job();
    } finally {
      clearInterval(timer);
      if (wasQuick) this.slowPeople.delete(person);
      this.count(person, pace, -1);
      this.advance();
    }
  }

  private count(person: string, pace: Pace, change: number): void {
    const own = (this.runningFor.get(person) ?? 0) + change;
    if (own > 0) this.runningFor.set(person, own);
    else this.runningFor.delete(person);
    this.running[pace] += change;
  }

  private advance(): void {
    // A large school always has background work. It leaves a core to the edits, and a place to whoever asks next.
    const hasRoomToSpare = () => this.running.quick < Math.max(1, this.width - 1);
    while (this.startFrom(this.asked) || (hasRoomToSpare() && this.startFrom(this.background)));
  }

  private startFrom(lanes: Lanes): boolean {
    if (this.running.quick >= this.width && this.slowPeople.size === 0) return false;
    for (const [person, lane] of lanes) {
      const pace = this.slowPeople.has(person) ? 'slow' : 'quick';
      if (this.running[pace] >= this.width) continue;
      if ((this.runningFor.get(person) ?? 0) >= (this.manners.atOnce ?? Infinity)) continue;
      const start = lane.shift();
      // Set again, the person goes to the back.
      lanes.delete(person);
      if (lane.length > 0) lanes.set(person, lane);
      this.count(person, pace, 1);
      start?.(pace);
      if (lanes === this.asked) this.manners.moved?.([person, ...lanes.keys()]);
      return true;
    }
    return false;
  }
}
