import { LIMITS, type Rate } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { SharedGuesses } from '../servers/shared-guesses';
import { refuse } from './refused';

export type RateName = keyof typeof LIMITS.rate;

/** Made-up keys beyond these share one allowance, so they can neither fill the memory nor push a real key out. */
const MOST_KEYS = 100_000;

/** What a frame or a body counts for as `traffic`. */
export const weightOf = (bytes: number) => 1 + Math.floor(bytes / LIMITS.bytes.trafficPoint);

interface Window {
  spent: number;
  endsAt: number;
}

/** One rate's open windows. They are all as long, so the map holds them in the order in which they end. */
class Windows {
  private readonly byKey = new Map<string, Window>();

  constructor(private readonly rate: Rate) {}

  of(key: string): Window {
    const now = Date.now();
    const open = this.byKey.get(key);
    if (open && open.endsAt > now) return open;
    this.byKey.delete(key);
    for (const [other, { endsAt }] of this.byKey) {
      if (endsAt > now) break;
      this.byKey.delete(other);
    }
    if (this.byKey.size >= MOST_KEYS && key !== '') return this.of('');
    const fresh = { spent: 0, endsAt: now + this.rate.seconds * 1000 };
    this.byKey.set(key, fresh);
    return fresh;
  }
}

/** Every keystroke and every frame of a flood passes here, so counting costs no timer and no promise. */
@Injectable()
export class Rates {
  private readonly windows = Object.fromEntries(
    Object.entries(LIMITS.rate).map(([name, rate]) => [name, new Windows(rate)]),
  ) as Record<RateName, Windows>;

  constructor(private readonly shared: SharedGuesses) {}

  /** Counts, and says by how many points `key` is now past this rate. */
  count(name: RateName, key: string, points = 1): number {
    return Math.max(0, (this.windows[name].of(key).spent += points) - LIMITS.rate[name].points);
  }

  /** Refuses once `key` has used up this rate. */
  take(name: RateName, key: string, points = 1): void {
    if (this.count(name, key, points) === 0) return;
    throw refuse('too_fast', { seconds: Math.ceil((this.windows[name].of(key).endsAt - Date.now()) / 1000) });
  }

  spend(name: RateName, key: string, points = 1): Promise<void> {
    return new Promise((resolve) => resolve(this.take(name, key, points)));
  }

  /** Only wrong guesses count. The point is taken first, so that guesses sent together cannot outrun the limit. */
  async guess<Found>(name: RateName, key: string, attempt: () => Promise<Found>): Promise<Found> {
    this.take(name, key);
    const window = this.windows[name].of(key);
    const found = await this.shared.guess(LIMITS.rate[name], `${name} ${key}`, attempt);
    window.spent--;
    return found;
  }
}
