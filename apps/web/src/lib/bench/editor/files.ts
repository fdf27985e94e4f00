import { MAIN_PYTHON, MAIN_SKETCH } from '@benchroom/circuit';
import { fileNameSchema, LIMITS } from '@benchroom/protocol';
import * as Y from 'yjs';

export type CodeFiles = Y.Map<Y.Text>;
export type NameProblem = 'name.invalid' | 'name.ending' | 'name.taken';

const SOURCE_FILE = /\.(ino|py|h|hpp|c|cpp|txt|md)$/;

/** A file that a board starts with stays, under its name. */
export const isMainFile = (name: string) => name === MAIN_SKETCH || name === MAIN_PYTHON;

/** The main file first, then by name. */
export function sortNames(names: Iterable<string>): string[] {
  return [...names].sort((a, b) => Number(isMainFile(b)) - Number(isMainFile(a)) || a.localeCompare(b));
}

export function roomLeft(files: CodeFiles): number {
  return [...files.values()].reduce((room, text) => room - text.length, LIMITS.code.characters as number);
}

/** Why a file cannot have this name. Names that differ only in case are one file on Windows and macOS. */
export function nameProblem(name: string, otherNames: readonly string[]): NameProblem | undefined {
  if (!SOURCE_FILE.test(name)) return 'name.ending';
  if (!fileNameSchema.safeParse(name).success) return 'name.invalid';
  if (otherNames.some((other) => other.toLowerCase() === name.toLowerCase())) return 'name.taken';
  return undefined;
}

export function addFile(files: CodeFiles, name: string): void {
  files.set(name, new Y.Text());
}

/** One update, so the server never sees the text counted twice or not at all. */
export function renameFile(files: CodeFiles, from: string, to: string): void {
  const text = files.get(from)?.toString();
  if (text === undefined || from === to) return;
  files.doc?.transact(() => {
    files.delete(from);
    files.set(to, new Y.Text(text));
  });
}

/** Turns CRLF into LF by deleting alone, so two partners who both do it still agree. */
export function dropCarriageReturns(text: Y.Text): void {
  const places = [...text.toString().matchAll(/\r(?=\n)/g)].map((match) => match.index);
  text.doc?.transact(() => {
    for (const place of places.reverse()) text.delete(place, 1);
  });
}
