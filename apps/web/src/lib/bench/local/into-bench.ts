import { filesOf, filesSchema, LIMITS } from '@benchroom/protocol';
import * as Y from 'yjs';
import { type CodeFiles, nameProblem } from '$lib/bench/editor/files';
import { toast } from '$lib/ui';
import { t } from './messages';
import type { Replacing } from './replacing.svelte';

/** A UTF-16 file has up to four bytes for each character that the limit counts. */
const MOST_BYTES = 4 * LIMITS.code.characters;

/** Adds files to the bench's code, as one edit, and says which it left out. Returns the names of those it added. */
export async function intoBench(texts: CodeFiles, chosen: { path: string; file: Blob }[], replacing: Replacing) {
  const { ProjectError, textOf } = await import('@benchroom/circuit/wokwi');
  const incoming = new Map<string, string>();
  const leftOut = [];
  for (const { path, file } of chosen) {
    const own = path.normalize();
    const name = [...texts.keys()].find((other) => other.toLowerCase() === own.toLowerCase()) ?? own;
    const fits = !nameProblem(name, [...incoming.keys()]) && file.size <= MOST_BYTES;
    try {
      if (fits) incoming.set(name, textOf({ path, bytes: new Uint8Array(await file.arrayBuffer()) }));
      else leftOut.push(path);
    } catch (error) {
      if (!(error instanceof ProjectError)) throw error;
      leftOut.push(path);
    }
  }
  if (leftOut.length > 0)
    toast(t('leftOut', { names: leftOut.slice(0, 5).join(', '), count: leftOut.length }), { tone: 'warning' });

  const changed = [...incoming].filter(([name, text]) => texts.get(name)?.toString() !== text);
  const replaced = changed.map(([name]) => name).filter((name) => texts.get(name)?.length);
  if (!(await replacing.allowed(replaced, 'bench'))) return [];
  if (!filesSchema.safeParse({ ...filesOf(texts), ...Object.fromEntries(changed) }).success) {
    toast(t('noRoom', { files: LIMITS.code.files, characters: LIMITS.code.characters }), { tone: 'warning' });
    return [];
  }
  texts.doc?.transact(() => changed.forEach(([name, text]) => texts.set(name, new Y.Text(text))));
  return [...incoming.keys()];
}
