import { type Files, fingerprint } from '@benchroom/protocol';
import type { AtBench } from '../access/access.service';
import type { Alteration } from './entry';
import type { Turn } from './live-bench';

/** What was typed in the meantime becomes `before`, so the next undo or redo brings it back. */
export function rewrite({ bench }: Pick<AtBench, 'bench'>, turn: Turn, after: Files): Alteration['code'] {
  const update = fingerprint(after) === fingerprint(bench.files) ? undefined : turn.code().write(after);
  return update === undefined ? undefined : { before: bench.files, after, update };
}
