import { type Files, LIMITS } from '@benchroom/protocol';

export interface SpareCopy {
  /** The file that it is a version of. */
  of: string;
  name: string;
  text: string;
}

/** Room in a name for what a copy adds to it. */
const AFFIXES = 12;

/**
 * What `mine` has that `files` lacks, under names that no compiler reads. Undefined if the bench has no room for it.
 * A copy that is already there keeps its name, so that two tabs make one.
 */
export function spareCopies(mine: Files, files: Files): SpareCopy[] | undefined {
  const all = new Map(Object.entries(files));
  const copies = Object.entries(mine)
    .filter(([of, text]) => text.trim() !== '' && all.get(of) !== text)
    .map(([of, text]) => {
      const stem = `my ${[...of].slice(0, (LIMITS.code.fileNameLength - AFFIXES) / 2).join('')}`;
      let name = `${stem}.txt`;
      for (let number = 2; (all.get(name) ?? text) !== text; number++) name = `${stem} ${number}.txt`;
      all.set(name, text);
      return { of, name, text };
    });
  const characters = [...all.values()].reduce((sum, text) => sum + text.length, 0);
  return all.size <= LIMITS.code.files && characters <= LIMITS.code.characters ? copies : undefined;
}
