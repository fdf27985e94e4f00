import { extname } from 'node:path';
import { mainFileOf, ownValue } from '@benchroom/circuit';
import { fileNameSchema, type Files, filesSchema, LIMITS } from '@benchroom/protocol';
import * as z from 'zod';
import type { AtBench } from '../../access/access.service';
import { refuse } from '../../access/refused';
import { matchesOf, type Patch } from '../../approvals/offer';
import { refuseCall } from './words';

/** The editor counts a line break as one character, so every text that an agent sends must too. */
export const plainText = (most: number) =>
  z
    .string()
    .max(most)
    .overwrite((text) => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));

export const codeSchema = plainText(LIMITS.code.characters);
export const file = fileNameSchema.optional();

/** An imported project may give its main file another name. */
export function defaultFile({ bench: { record, files } }: AtBench): string {
  const main = mainFileOf(record.bench, files);
  const sameKind = Object.keys(files).filter((name) => extname(name) === extname(main));
  return sameKind.includes(main) ? main : (sameKind[0] ?? main);
}

export function textOf({ bench }: AtBench, name: string): string {
  const text = ownValue(bench.files, name);
  if (text === undefined) throw refuseCall('no_such_file', { name }, Object.keys(bench.files));
  return text;
}

/** The bench's code or, to try something out, a copy with other text in one file. */
export function filesToTry(who: AtBench, trial: { code?: string; file?: string }, base = who.bench.files): Files {
  if (trial.code === undefined) return base;
  const files = { ...base, [trial.file ?? defaultFile(who)]: trial.code };
  if (!filesSchema.safeParse(files).success) throw refuse('too_large');
  return files;
}

export function passagePatch(text: string, { old_text, new_text }: { old_text: string; new_text: string }): Patch {
  const matches = matchesOf(text, old_text);
  if (matches !== 1) throw refuseCall(matches === 0 ? 'no_match' : 'many_matches');
  return { whole: false, old: old_text, text: new_text };
}
