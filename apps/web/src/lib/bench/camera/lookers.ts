import type { DeskView } from '@benchroom/protocol';
import { language } from '$lib/app';
import { t } from './messages';

const namesOf = (seenBy: DeskView['seenBy']) => ({
  count: seenBy.length,
  names: new Intl.ListFormat(language.locale).format(
    seenBy.map(({ person: { kind, name } }) => (kind === 'agent' ? t('agent', { name }) : name)),
  ),
});

/** Who is looking, and who has looked, in words. */
export function lookersOf({ kind, seenBy }: Pick<DeskView, 'kind' | 'seenBy'>): string {
  if (kind === 'photo') return t('seen', namesOf(seenBy));
  const earlier = seenBy.filter(({ looking }) => !looking);
  const now = t('looking', namesOf(seenBy.filter(({ looking }) => looking)));
  return earlier.length > 0 ? `${now} ${t('looked', namesOf(earlier))}` : now;
}
