import { type Bench, benchOf, type Part, splitTerminal, type Terminal } from '../bench/bench';
import { BENCH_LIMITS } from '../bench/limits';
import { partSchema } from '../bench/schemas';
import { settleOverLeads, tidy } from '../bench/settle';
import { readAttr } from '../parts/attrs';
import { attrOf, attrSpec, categoryOf, hasPin, shapeOf } from '../parts/registry';
import { type Connection, type DiagramPart, diagramSchema, type Extra, packExtra, SEATED } from './diagram';
import { type JsonFile, type JsonPath, readJson } from './json';
import { ProjectError, type ProjectNote, someOf } from './problems';

/** What earlier editions of Wokwi's manual call an attr. */
const FORMER_NAMES = new Map([['i2c-address', 'i2cAddress']]);

type Parts = Map<string, Part>;

/** Reads the text of a `diagram.json`. Each wire becomes a jumper; each seated leg, a lead. */
export function readDiagram(file: string, text: string): { bench: Bench; notes: ProjectNote[] } {
  const json = readJson(file, text);
  const parsed = diagramSchema.safeParse(json.value);
  if (!parsed.success) throw badField(json, (parsed.error.issues[0]?.path ?? []) as JsonPath);
  const { parts: listed, connections, ...diagram } = parsed.data;
  const wires = connections ?? [];
  const ids = new Set(listed.map((part) => part.id));
  const isWokwis = (end: Terminal) => end.startsWith('$') && !ids.has(splitTerminal(end)[0]);
  const isVirtual = ([from, to]: Connection) => isWokwis(from) || isWokwis(to);

  const parts: Parts = new Map();
  const carrier = listed.find((part) => categoryOf(part) === 'board') ?? listed[0];
  for (const [index, entry] of listed.entries()) {
    const path = ['parts', index];
    if (parts.has(entry.id)) throw new ProjectError('repeated_id', { ...json.placeOf(path), part: entry.id });
    const part = tidy(readPart(entry, entry === carrier ? { diagram, connections: wires.filter(isVirtual) } : {}));
    if (!partSchema.safeParse(part).success)
      throw new ProjectError('part_too_big', { ...json.placeOf(path), part: part.id });
    add(parts, part);
  }

  for (const [index, wire] of wires.entries()) {
    if (isVirtual(wire)) continue;
    const endAt = (end: 0 | 1) => resolveEnd(parts, wire[end], json, ['connections', index, end]);
    const [from, to] = [endAt(0), endAt(1)];
    const isSeated = wire[3]?.[0] === SEATED && (seatLeg(parts, from, to) || seatLeg(parts, to, from));
    if (!isSeated) add(parts, jumperOf(parts, [from, to, wire[2], wire[3]]));
  }

  const wired = benchOf(parts.values());
  // A wire whose ends are pulled out later should lie where it was, so it gets a position of its own.
  const laid = (part: Part) => tidy(settleOverLeads(wired, part, false) ?? part);
  const bench = benchOf(wired.parts.map((part) => (part.type === 'jumper' ? laid(part) : part)));
  return { bench, notes: bench.parts.flatMap(unreadableAttrs) };
}

function badField(json: JsonFile, path: JsonPath): ProjectError {
  const place = json.placeOf(path);
  if (path.length === 0 || path.join() === 'parts') return new ProjectError('not_a_diagram', { file: place.file });
  if (path[0] === 'connections') return new ProjectError('bad_connection', { ...place });
  return new ProjectError('bad_part', { ...place, field: String(path[2] ?? 'type') });
}

function add(parts: Parts, part: Part): void {
  parts.set(part.id, part);
  if (parts.size > BENCH_LIMITS.parts) throw new ProjectError('too_many_parts', { most: BENCH_LIMITS.parts });
}

function readPart({ id, type, left, top, rotate, attrs, ...fields }: DiagramPart, shared: Extra): Part {
  const plain = new Map<string, string>();
  const nested = new Map<string, unknown>();
  for (const [given, value] of Object.entries(attrs ?? {})) {
    const present = FORMER_NAMES.get(given);
    const name = present && attrSpec(type, present) && !attrs?.[present] ? present : given;
    if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') {
      const spec = attrSpec(type, name);
      plain.set(name, (spec && readAttr(spec, String(value))) ?? String(value));
    } else if (attrSpec(type, name)) plain.set(name, JSON.stringify(value));
    else nested.set(name, value);
  }
  const extra = packExtra({ fields, attrs: Object.fromEntries(nested), ...shared });
  return {
    id,
    type,
    x: left,
    y: top,
    rotate,
    attrs: Object.fromEntries(plain),
    leads: {},
    ...extra,
  };
}

function resolveEnd(parts: Parts, terminal: Terminal, json: JsonFile, path: JsonPath): Terminal {
  const [id = '', pin = ''] = splitTerminal(terminal).map((name) => name.trim());
  const part = parts.get(id);
  if (!part || part.type === 'jumper')
    throw new ProjectError('missing_part', { ...json.placeOf(path), terminal, part: id });

  // `GND` and `GND.1` both mean the first of several.
  const name = [pin, `${pin}.1`, pin.replace(/\.1$/, '')].find((candidate) => hasPin(part, candidate));
  if (name !== undefined && name.length <= BENCH_LIMITS.nameLength) return `${id}:${name}`;
  const pins = someOf([...shapeOf(part).pins.keys()], 36);
  throw new ProjectError('missing_pin', { ...json.placeOf(path), terminal, part: id, pin, pins });
}

function seatLeg(parts: Parts, leg: Terminal, hole: Terminal): boolean {
  const [id, pin] = splitTerminal(leg);
  const part = parts.get(id);
  const base = parts.get(splitTerminal(hole)[0]);
  if (!part || !base || categoryOf(base) !== 'breadboard') return false;

  const isFree = !Object.hasOwn(part.leads, pin) && Object.keys(part.leads).length < BENCH_LIMITS.leadsPerPart;
  if (!isFree || shapeOf(part).pins.get(pin)?.kind === 'socket') return false;
  parts.set(id, { ...part, leads: { ...part.leads, [pin]: hole } });
  return true;
}

function jumperOf(parts: Parts, [from, to, color, route]: Connection): Part {
  let number = 1;
  while (parts.has(`w${number}`)) number++;
  const attrs: Part['attrs'] = typeof color === 'string' ? { color } : {};
  return {
    id: `w${number}`,
    type: 'jumper',
    x: 0,
    y: 0,
    rotate: 0,
    attrs,
    leads: { 1: from, 2: to },
    route: route ?? [],
  };
}

/** Colours are left alone: Wokwi takes any that CSS does. */
function unreadableAttrs(part: Part): ProjectNote[] {
  return Object.entries(part.attrs)
    .filter(([attr]) => attrOf(part, attr) === undefined && attrSpec(part.type, attr)?.kind !== 'color')
    .map(([attr, value]) => ({ code: 'unreadable_attr', values: { part: part.id, attr, value } }));
}
