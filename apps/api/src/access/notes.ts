import type { AtBench } from './access.service';

/** Hints and notes are between a bench's students and their helpers. */
export function mayReadNotes(reader: AtBench): boolean {
  const { member, role } = reader.actsFor ?? reader;
  return member.kind === 'agent' || (role !== 'viewer' && member.kind !== 'guest');
}
