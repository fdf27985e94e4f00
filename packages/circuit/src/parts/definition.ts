import type { Physics } from '../physics/physics';
import type { AttrSpec } from './attrs';
import type { Shape } from './shape';

export type Attrs = Readonly<Record<string, string>>;

export const SHELF_GROUPS = ['basics', 'controls', 'sensors', 'outputs', 'boards'] as const;
export type ShelfGroup = (typeof SHELF_GROUPS)[number];

/** Everything that Benchroom knows of one type of part. */
export interface PartDefinition {
  /** Wokwi's name for it. Parts that Wokwi lacks start with `benchroom-`. */
  type: string;
  category: 'board' | 'breadboard' | 'jumper' | 'component' | 'symbol' | 'label';
  /** Null if it comes only with an imported project. */
  shelf: ShelfGroup | null;
  /** New parts are named `led1`, `led2` and so on. */
  idPrefix: string;
  /** What a person can set. */
  attrs: Readonly<Record<string, AttrSpec>>;
  /** Takes the attrs as stored, without defaults. */
  shape(attrs: Attrs): Shape;
  /** Left out by what is only metal or ink, such as a breadboard or a label. */
  physics?: Physics;
}
