import {
  attrLabel,
  attrOf,
  attrValueLabel,
  chipOf,
  type Command,
  describeCommands,
  partLabel,
  splitTerminal,
  type Terminal,
  terminalPhrase,
} from '@benchroom/circuit';
import { entryOf, kitItemOf, type Lesson, rolesOf } from '@benchroom/protocol/lesson-format';
import { inEveryLocale, type Locale, type Values } from '@benchroom/words';
import type { Finding } from '../../finding';
import { signOfRail } from '../../mend/places';
import { words } from '../words';
import { endsOf, standsFor } from './casting';
import type { Misfit, Standing } from './needs';
import { type Network, terminalsOf } from './network';
import type { Survey } from './survey';

type Topic = 'part' | 'plug' | 'series' | 'link' | 'rail' | 'wrong-value' | 'misaligned';

interface Draft extends Pick<Finding, 'kind' | 'parts' | 'mend'> {
  topic: Topic;
  pins?: Terminal[];
  values: (locale: Locale) => Values;
}

/** Says what a need that is not connected lacks. */
export function missingFinding(lesson: Lesson, survey: Survey, standing: Standing, mend?: Command[]): Finding {
  const { network, binding } = survey;
  const { need } = standing;
  const finish = (draft: Draft) => findingOf(lesson, network, standing, draft);
  const nameOf = (role: string, locale: Locale) => entryOf(lesson.words[locale].kit, role).name;
  const absent = (role: string, parts: string[]) =>
    finish({ kind: 'missing-part', topic: 'part', parts, values: (locale) => ({ name: nameOf(role, locale) }) });

  const [role = '', ...others] = rolesOf(need);
  const part = binding.get(role)?.part;
  if (!part) return absent(role, []);

  const connection = (topic: Topic, pins: Terminal[], values: Draft['values']) =>
    finish({
      kind: 'missing-connection',
      topic,
      parts: [
        ...new Set([part.id, ...(mend ?? []).filter((move) => move.do === 'attach_lead').map((move) => move.part)]),
      ],
      pins,
      mend,
      values: (locale) => ({ part: partLabel(network.bench, part.id, locale), ...values(locale) }),
    });

  switch (need.need) {
    case 'part':
      return connection(
        'plug',
        terminalsOf(part).filter((pin) => !network.isWired(pin)),
        () => ({}),
      );
    case 'series':
      if (!hasSpare(lesson, survey, need.with)) return absent(need.with, [part.id]);
      return connection('series', terminalsOf(part), (locale) => ({ name: nameOf(need.with, locale) }));
    case 'link': {
      const ends = endsOf(need, binding);
      const target = ends?.targets[0];
      if (!ends || !target) return absent(others[0] ?? role, []);
      const rail = railOnTheWay(network, ends.from, target);
      return connection(rail ? 'rail' : 'link', [ends.from], (locale) => ({
        ...(rail && { rail: terminalPhrase(network.bench, rail, locale) }),
        from: terminalPhrase(network.bench, ends.from, locale),
        to: terminalPhrase(network.bench, target, locale),
      }));
    }
  }
}

/** The rail at which a pin's way to the board's power ends. */
function railOnTheWay(network: Network, from: Terminal, target: Terminal): Terminal | undefined {
  const board = network.partOf(target);
  const chip = board && chipOf(board);
  if (!chip || chip.io.includes(splitTerminal(target)[1])) return undefined;
  return [...network.reach(from).nets].flatMap((net) => network.nets.terminalsOn(net)).find(signOfRail);
}

/** Says that a part is not set as the kit has it. */
export function misfitFinding(
  lesson: Lesson,
  survey: Survey,
  standing: Standing,
  { part, item, rule }: Misfit,
): Finding {
  const { attr, fault } = rule;
  const guarded = standing.need.need === 'series' ? survey.binding.get(standing.need.role) : undefined;
  return findingOf(lesson, survey.network, standing, {
    kind: fault,
    topic: fault,
    parts: guarded ? [part.id, guarded.part.id] : [part.id],
    mend: [{ do: 'set_attrs', part: part.id, attrs: { [attr]: attrOf(item, attr) ?? '' } }],
    values: (locale) => ({
      part: partLabel(survey.network.bench, part.id, locale),
      attr: attrLabel(part.type, attr, locale),
      actual: attrValueLabel(part, attr, locale),
      wanted: attrValueLabel(item, attr, locale),
    }),
  });
}

/** Is there one more of this kit item on the bench than is already in series with something? */
function hasSpare(lesson: Lesson, { network, standings }: Survey, role: string): boolean {
  const { type } = kitItemOf(lesson, role);
  const inUse = standings.filter(({ need, connected }) => connected && need.need === 'series' && need.with === role);
  return network.bench.parts.filter((part) => standsFor(part, type)).length > inUse.length;
}

function findingOf(lesson: Lesson, network: Network, { step }: Standing, draft: Draft): Finding {
  const { kind, topic, parts, pins = [], mend } = draft;
  const wording = inEveryLocale((locale) => {
    const values = { step: entryOf(lesson.words[locale].steps, step).title, ...draft.values(locale) };
    return {
      where: words(locale, `${topic}.where`, values),
      title: words(locale, `${topic}.title`, values),
      why: words(locale, `${topic}.why`, values),
      move: mend ? describeCommands(network.bench, mend, locale) : words(locale, 'follow-step', values),
    };
  });
  const holes = pins.flatMap((pin) => network.partOf(pin)?.leads[splitTerminal(pin)[1]] ?? []);
  return { kind, severity: 'error', parts, pins, holes, message: { words: wording }, ...(mend && { mend }) };
}
