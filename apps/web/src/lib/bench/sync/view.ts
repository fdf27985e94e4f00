import type { Bench } from '@benchroom/circuit';
import type { BenchState, Files, Operation, Person, Presence, Refusal } from '@benchroom/protocol';
import type { SharedCode } from './code-link';

/** Work that the server would not take. It stays on the device until it is dismissed. */
export type Dropped = { operation: Operation; refusal: Refusal } | { files: Files };

export interface Partner {
  /** One person may have two tabs. */
  from: string;
  person: Person;
  presence: Presence;
}

export interface SessionView {
  state: BenchState;
  /** The committed wiring with this page's pending edits on top. Null until it has loaded. */
  bench: Bench | null;
  files: Files;
  /** Null until it has loaded. When it becomes another object, bind the editor again. */
  code: SharedCode | null;
  connection: 'connecting' | 'online' | 'offline' | 'ended';
  /** Why the connection has ended for good. */
  ended: Refusal | null;
  /** `waiting`: safe on this device, not yet on the server. `at_risk`: the device has no room to keep it either. */
  save: 'saved' | 'saving' | 'waiting' | 'at_risk';
  canUndo: boolean;
  canRedo: boolean;
  dropped: (Dropped & { id: string })[];
  partners: Partner[];
}
