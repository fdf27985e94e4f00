import type { Bench, Command, InputName, PartKind, Terminal } from '@benchroom/circuit';
import type { Person, Pointer, Presence, ShownFinding } from '@benchroom/protocol';

/** A whole part, or one hole or pin. */
export type Target = { part: string } | { terminal: Terminal };

export const pointerTo = (target: Target): Pointer =>
  'part' in target ? { parts: [target.part], terminals: [] } : { parts: [], terminals: [target.terminal] };

export interface KitItem extends PartKind {
  count: number;
}

/** Makes one edit and says whether it was accepted. The new bench must arrive before it returns. */
export type OnEdit = (commands: Command[]) => boolean;

export type OnInput = (part: string, name: InputName, value: number) => void;

/** One part's inputs, where they are no longer as its attrs set them. */
export type InputValues = Partial<Record<InputName, number>>;

export interface InputSetting {
  part: string;
  name: InputName;
  value: number;
}

export interface Partner {
  id: string;
  person: Person;
  presence: Presence;
}

export interface PointerOf {
  person: Person;
  pointer: Pointer;
}

/** What the drawn bench and the bench in words both take. */
export interface BenchProps {
  bench: Bench;
  readonly?: boolean;
  onedit?: OnEdit;
  /** A lesson's kit, offered before all the other parts. */
  shelf?: readonly KitItem[];
  /** Numbered in this order. */
  findings?: readonly ShownFinding[];
}
