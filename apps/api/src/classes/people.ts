import type { Person } from '@benchroom/protocol';
import type { Locale } from '@benchroom/words';
import type { InClass } from '../access/access.service';
import { tutorGrantId } from '../tutor/grant';
import { say as sayOfTutor } from '../tutor/words';
import { say } from '../words';
import type { Member } from './live-class';

/** Steps by the golden angle, so that neighbours in the list differ most. */
const hueOf = (number: number) => Math.round(number * 137.508) % 360;

export const aliasOf = ({ kind, number }: Member, locale: Locale) => say(locale, 'alias', { kind, number });

/** An agent learns names only if the teacher shares them, and never through a guest's page or as the tutor. */
export const seesNames = ({ caller, class: live, actsFor }: InClass) =>
  live.settings.agentNames && actsFor?.member.kind !== 'guest' && !(caller.kind === 'agent' && caller.tutor);

/** Agents and guests are outside the class, so they get pseudonyms. */
export function personFor(reader: InClass, id: string): Person {
  const member = reader.class.personOf(id);
  if (!member) return { id, kind: 'erased', name: say(reader.locale, 'erased'), hue: 0 };
  const { kind } = reader.member;
  const outsider = kind === 'guest' || (kind === 'agent' && !seesNames(reader));
  const named = member.kind === 'agent' || (member.kind !== 'guest' && !outsider);
  const isTutor = member.kind === 'agent' && member.grantId === tutorGrantId(reader.class);
  // The tutor's stored name is in the class's language for agents, and nobody chose it.
  const name = isTutor ? sayOfTutor(reader.locale, 'name') : member.name;
  return {
    id: member.id,
    kind: member.kind,
    name: named ? name : aliasOf(member, reader.locale),
    hue: hueOf(member.number),
  };
}
