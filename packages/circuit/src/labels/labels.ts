import { inEveryLocale, type Locale } from '@benchroom/words';
import { type Bench, compareIds, findPart, ownValue, splitTerminal, type Terminal } from '../bench/bench';
import { parseHole } from '../parts/breadboards';
import { attrOf, attrSpec, categoryOf, numberAttr, partDefinition, type PartKind } from '../parts/registry';
import { formatOhms } from './units';
import { optionalWords, words } from './words';

/** "red LED" or "220 Ω resistor" for a part; "LED" or "resistor" for a type. An unknown type is named as it is. */
export function partName(part: PartKind | string, locale: Locale): string {
  if (typeof part === 'string') return optionalWords(locale, `part.${part}`) ?? part;
  const name = partName(part.type, locale);
  const quality = qualityOf(part, locale);
  return quality ? words(locale, 'name.qualified', { quality, name }) : name;
}

function qualityOf(part: PartKind, locale: Locale): string | undefined {
  if (attrSpec(part.type, 'color')) return optionalWords(locale, `color.${attrOf(part, 'color')}`);
  const ohms = attrSpec(part.type, 'value')?.kind === 'resistance' ? numberAttr(part, 'value') : undefined;
  return ohms === undefined ? undefined : formatOhms(ohms, locale);
}

const knownLabels = inEveryLocale(() => new WeakMap<Bench, Map<string, string>>());

/** The part's name, numbered if another on the bench has the same: "red LED 2". */
export function partLabel(bench: Bench, id: string, locale: Locale): string {
  const labels = knownLabels[locale].get(bench) ?? labelAll(bench, locale);
  knownLabels[locale].set(bench, labels);
  return labels.get(id) ?? id;
}

function labelAll(bench: Bench, locale: Locale): Map<string, string> {
  const idsByName = new Map<string, string[]>();
  for (const part of bench.parts) {
    const name = partName(part, locale);
    idsByName.set(name, [...(idsByName.get(name) ?? []), part.id]);
  }

  const labels = new Map<string, string>();
  for (const [name, ids] of idsByName) {
    for (const [index, id] of ids.sort(compareIds).entries()) {
      labels.set(id, ids.length === 1 ? name : words(locale, 'name.numbered', { name, number: index + 1 }));
    }
  }
  return labels;
}

/** A pin or hole as the hardware shows it, without its part: "long leg (+)", "pin D9", "hole c12". */
export function pinLabel(part: { type: string } | string, pin: string, locale: Locale): string {
  const type = typeof part === 'string' ? part : part.type;
  const special = optionalWords(locale, `pin.${type}.${pin}`);
  if (special) return special;

  const category = partDefinition(type)?.category;
  const hole = category === 'breadboard' && parseHole(pin);
  if (hole) return 'rail' in hole ? words(locale, `rail.${hole.rail}`) : words(locale, 'hole', hole);
  if (category === 'jumper') return words(locale, 'pin.end', { pin });
  if (category === 'board') return words(locale, 'pin.named', { pin: printedOnBoard(pin) });
  return words(locale, /^\d+(\.[lr])?$/.test(pin) ? 'pin.leg' : 'pin.named', { pin });
}

/** Wokwi tells repeated pins apart as `GND.2`; the board prints no such number. */
function printedOnBoard(pin: string): string {
  const name = pin.replace(/\.\d$/, '');
  return /^\d+$/.test(name) ? `D${name}` : name;
}

/** "pin D9", "hole c12", "top + rail", "long leg (+) of the red LED". A board is named only if there are several. */
export function terminalLabel(bench: Bench, terminal: Terminal, locale: Locale): string {
  const [id, name] = splitTerminal(terminal);
  const part = findPart(bench, id);
  if (!part) return terminal;

  const pin = pinLabel(part, name, locale);
  const category = categoryOf(part);
  const isBase = category === 'board' || category === 'breadboard';
  if (isBase && bench.parts.filter((other) => categoryOf(other) === category).length === 1) return pin;
  return words(locale, isBase ? 'terminal.on' : 'terminal.of', { pin, part: partLabel(bench, id, locale) });
}

/** The label as it stands in a sentence: "pin D9", but "the top + rail". */
export function terminalPhrase(bench: Bench, terminal: Terminal, locale: Locale): string {
  const name = terminalLabel(bench, terminal, locale);
  const isProperName = /^(pin|hole|leg) /.test(terminalLabel(bench, terminal, 'en'));
  return isProperName ? name : words(locale, 'name.definite', { name });
}

export function attrLabel(type: string, attr: string, locale: Locale): string {
  return optionalWords(locale, `attr.${type}.${attr}`) ?? optionalWords(locale, `attr.${attr}`) ?? attr;
}

/** The part's value for an attr, in words or with its unit: "4.7 kΩ", "cathode (−)". */
export function attrValueLabel(part: PartKind, attr: string, locale: Locale): string {
  const spec = attrSpec(part.type, attr);
  const value = attrOf(part, attr);
  if (!spec || value === undefined) return ownValue(part.attrs, attr) ?? '';
  switch (spec.kind) {
    case 'resistance':
      return formatOhms(Number(value), locale);
    case 'number':
      return `${Number(value).toLocaleString(locale)} ${spec.unit}`.trim();
    case 'color':
      return optionalWords(locale, `color.${value}`) ?? value;
    case 'choice':
      return optionalWords(locale, `option.${attr}.${value}`) ?? value;
    case 'text':
      return value;
  }
}
