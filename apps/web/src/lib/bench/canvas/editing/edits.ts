import {
  applyCommands,
  type AttrSpec,
  partDefinition,
  type Bench,
  type Command,
  describeChanges,
  nextPartId,
  type Part,
  type PartKind,
} from '@benchroom/circuit';
import { language } from '$lib/app';
import { t } from '../messages';
import type { OnEdit } from '../props';

/** Keeps this page's ids apart from a partner's, and from those of edits that waited offline. */
const TAG = Math.random().toString(36).slice(2, 6);

export function newPart(bench: Bench, { type, attrs }: PartKind): Part {
  return { id: nextPartId(bench, type, TAG), type, attrs, x: 0, y: 0, rotate: 0, leads: {} };
}

/** Makes an edit and says what it did: nothing if it would change nothing, and undefined if it was refused. */
export function makeEdit(bench: Bench, commands: Command[], onedit: OnEdit | undefined): string | undefined {
  const result = applyCommands(bench, commands);
  if (commands.length === 0 || ('refused' in result && result.refused === 'no_change')) return '';
  if (!onedit?.(commands) || 'refused' in result) return undefined;
  return t('done', { deed: describeChanges(result.changes, result.bench, language.locale) });
}

/** The attrs that a person sets by hand. Flipping has an action of its own, which also swaps the legs. */
export function settingsOf({ type }: PartKind): [string, AttrSpec][] {
  return Object.entries(partDefinition(type)?.attrs ?? {}).filter(([name]) => name !== 'flip');
}
