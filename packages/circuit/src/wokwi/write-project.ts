import { strToU8, zipSync } from 'fflate';
import { type Bench, compareIds, findPart, type Part, splitTerminal } from '../bench/bench';
import { chipOf } from '../bench/board';
import { MAIN_PYTHON } from '../bench/files';
import { attrOf, categoryOf } from '../parts/registry';
import { type Connection, DIAGRAM_FILE, SEATED, unpackExtra } from './diagram';

type Files = Record<string, string>;

/** The files of a Wokwi project: the code and a `diagram.json`. */
export function writeProject(bench: Bench, files: Files): Files {
  return { ...files, [DIAGRAM_FILE]: writeDiagram(MAIN_PYTHON in files ? withMicroPython(bench) : bench) };
}

export function zipProject(bench: Bench, files: Files): Uint8Array<ArrayBuffer> {
  const entries = Object.entries(writeProject(bench, files)).map(([name, text]) => [name, strToU8(text)] as const);
  return zipSync(Object.fromEntries(entries));
}

/** Types on the bench that are exported, but that only Benchroom can read back. */
export function typesWokwiLacks(bench: Bench): string[] {
  return [...new Set(bench.parts.map((part) => part.type))].filter((type) => type.startsWith('benchroom-'));
}

/** Wokwi runs MicroPython only on a board whose `env` names a release of it. */
function withMicroPython({ parts }: Bench): Bench {
  const named = (part: Part) => ({ ...part, attrs: { env: 'micropython-20241129-v1.24.1', ...part.attrs } });
  return { parts: parts.map((part) => (chipOf(part)?.language === 'python' ? named(part) : part)) };
}

function writeDiagram(bench: Bench): string {
  // Wokwi draws later parts on top.
  const layerOf = (part: Part) => (isBreadboard(part) ? 0 : 1);
  const ordered = bench.parts.toSorted((a, b) => layerOf(a) - layerOf(b) || compareIds(a.id, b.id));
  const extras = ordered.map((part) => unpackExtra(part.extra));
  const diagram = {
    version: 1,
    ...(extras.find((extra) => extra.diagram)?.diagram ?? { editor: 'wokwi' }),
    parts: ordered.filter((part) => part.type !== 'jumper').map(writePart),
    connections: [
      ...ordered.flatMap((part) => (part.type === 'jumper' ? writeWire(part) : writeLeads(bench, part))),
      ...extras.flatMap((extra) => extra.connections ?? []),
    ],
  };
  return `${JSON.stringify(diagram, null, 2)}\n`;
}

function isBreadboard(part: Part | undefined): boolean {
  return part !== undefined && categoryOf(part) === 'breadboard';
}

function writePart({ id, type, x, y, rotate, attrs, extra }: Part) {
  const kept = unpackExtra(extra);
  const turned = rotate === 0 ? {} : { rotate };
  return { ...kept.fields, type, id, top: y, left: x, ...turned, attrs: { ...kept.attrs, ...attrs } };
}

/** A wire with a loose end joins nothing, and a diagram has no way to say it. */
function writeWire(jumper: Part): Connection[] {
  const { 1: from, 2: to } = jumper.leads;
  return from && to ? [[from, to, jumper.attrs.color ?? attrOf(jumper, 'color'), jumper.route ?? []]] : [];
}

/** Wokwi seats legs only in breadboards. A leg that goes anywhere else becomes a wire. */
function writeLeads(bench: Bench, part: Part): Connection[] {
  return Object.entries(part.leads).map(([pin, to]) => {
    const leg = `${part.id}:${pin}`;
    return isBreadboard(findPart(bench, splitTerminal(to)[0])) ? [leg, to, '', [SEATED]] : [leg, to, 'gray', []];
  });
}
