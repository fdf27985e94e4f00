import {
  type Bench,
  categoryOf,
  findPart,
  type Nets,
  parseHole,
  type Part,
  type PartKind,
  partLabel,
  partName,
  pinLabel,
  shapeOf,
  splitTerminal,
  type Terminal,
  terminalLabel,
} from '@benchroom/circuit';
import { isBase, isBreadboard, type Lead, leadsOf } from '@benchroom/circuit/scene';
import { language } from '$lib/app';
import type { Plan } from './editing/grip';
import { capital, t } from './messages';

export const nameOf = (bench: Bench, part: Part) => capital(partLabel(bench, part.id, language.locale));

/** "Red LED" if a colour was chosen for it, and plain "Button" if not. */
export function stockName(kind: PartKind): string {
  return capital(partName(Object.keys(kind.attrs).length > 0 ? kind : kind.type, language.locale));
}

/** Exact enough to find again: a rail's hole has its number. */
export function placeName(bench: Bench, terminal: Terminal): string {
  const [id, pin] = splitTerminal(terminal);
  const part = findPart(bench, id);
  const hole = part && isBreadboard(part) && parseHole(pin);
  const name = terminalLabel(bench, terminal, language.locale);
  return hole && 'rail' in hole ? t('place.rail', { rail: name, index: hole.index }) : name;
}

export function describeLead(bench: Bench, { part, pin, to }: Lead): string {
  const name = capital(pinLabel(part, pin, language.locale));
  return t('lead.in', { pin: name, place: to ? placeName(bench, to) : t('lead.loose') });
}

export function describePart(bench: Bench, part: Part): string {
  const isBoard = categoryOf(part) === 'board';
  const leads = isBoard ? [] : leadsOf(bench, part).map((lead) => describeLead(bench, lead));
  return [nameOf(bench, part), ...leads].join('. ');
}

/** The names of the other pins that a terminal is joined to: a board's first, and one for each group inside a part. */
export function joinedPins(bench: Bench, nets: Nets, terminal: Terminal): string[] {
  const label = (pin: Terminal) => terminalLabel(bench, pin, language.locale);
  const pins = nets.pinsOn(nets.netOf(terminal)).flatMap((other) => {
    const [id, pin] = splitTerminal(other);
    const part = findPart(bench, id);
    const speaksForGroup = part && (shapeOf(part).joined.get(pin)?.[0] ?? pin) === pin;
    return speaksForGroup ? [{ name: label(other), rank: isBase(part) ? 0 : 1 }] : [];
  });
  const names = new Set(pins.sort((a, b) => a.rank - b.rank).map(({ name }) => name));
  names.delete(label(terminal));
  return [...names];
}

export function describeJoins(pins: string[], most: number): string {
  const rest = pins.length > most ? [t('joined.more', { count: pins.length - most })] : [];
  return pins.length > 0 ? t('joined', { pins: [...pins.slice(0, most), ...rest].join(', ') }) : t('joined.nothing');
}

export function describeLanding({ bench, targets, blocked }: Plan): string {
  if (blocked.length > 0) return t('hold.taken');
  return targets.map((target) => placeName(bench, target)).join(', ') || t('hold.nowhere');
}
