import { type Bench, findPart, splitTerminal, type Terminal } from '../bench/bench';
import { wiredPins } from '../bench/geometry';
import { categoryOf, shapeOf } from '../parts/registry';
import { groundSymbol } from '../parts/symbols';

/** A net is named after one of its terminals, the same one whatever the order of parts and leads. */
export type NetId = string;

/** What is joined by bare metal: strips, rails, jumpers, leads and joins inside parts. A button's contact is not. */
export interface Nets {
  /** Works for every terminal. An empty strip or a loose leg is a net of its own. */
  netOf(terminal: Terminal): NetId;
  /** The pins of boards, components and symbols on a net: no holes and no jumper ends. */
  pinsOn(net: NetId): readonly Terminal[];
  /** Every terminal on a net, holes and jumper ends too. */
  terminalsOn(net: NetId): Terminal[];
}

const known = new WeakMap<Bench, Nets>();

export function netsOf(bench: Bench): Nets {
  const nets = known.get(bench) ?? traceNets(bench);
  known.set(bench, nets);
  return nets;
}

function traceNets(bench: Bench): Nets {
  const parents = new Map<Terminal, Terminal>();

  /** A strip is one node, named after its first hole, so that holes are never walked. */
  function nodeOf(terminal: Terminal): Terminal {
    const [id, pin] = splitTerminal(terminal);
    const part = findPart(bench, id);
    const first = part && shapeOf(part).joined.get(pin)?.[0];
    return first === undefined ? terminal : `${id}:${first}`;
  }

  function netOf(terminal: Terminal): NetId {
    let node = nodeOf(terminal);
    for (let parent = parents.get(node); parent !== undefined; parent = parents.get(node)) {
      const grandparent = parents.get(parent);
      if (grandparent !== undefined) parents.set(node, grandparent);
      node = grandparent ?? parent;
    }
    return node;
  }

  for (const [a, b] of connectionsOf(bench)) {
    const [first, second] = [netOf(a), netOf(b)];
    if (first < second) parents.set(second, first);
    else if (second < first) parents.set(first, second);
  }

  function groupNodes(): Map<NetId, Terminal[]> {
    const groups = new Map<NetId, Terminal[]>();
    for (const node of parents.keys()) {
      const net = netOf(node);
      const group = groups.get(net) ?? [net];
      group.push(node);
      groups.set(net, group);
    }
    return groups;
  }

  let pins: Map<NetId, Terminal[]> | undefined;
  let nodes: Map<NetId, Terminal[]> | undefined;
  return {
    netOf,
    pinsOn: (net) => (pins ??= groupPins(bench, netOf)).get(net) ?? [],
    terminalsOn: (net) => ((nodes ??= groupNodes()).get(net) ?? [net]).flatMap((node) => stripOf(bench, node)),
  };
}

function connectionsOf(bench: Bench): [Terminal, Terminal][] {
  const connections: [Terminal, Terminal][] = [];
  const firstSymbols = new Map<string, Terminal>();
  for (const part of bench.parts) {
    for (const [pin, to] of Object.entries(part.leads)) connections.push([`${part.id}:${pin}`, to]);
    if (part.type === 'jumper') connections.push([`${part.id}:1`, `${part.id}:2`]);
    if (categoryOf(part) !== 'symbol') continue;
    for (const pin of shapeOf(part).pins.keys()) {
      const first = firstSymbols.get(part.type) ?? `${part.id}:${pin}`;
      firstSymbols.set(part.type, first);
      connections.push([first, `${part.id}:${pin}`]);
    }
  }

  const ground = firstSymbols.get(groundSymbol.type);
  if (ground) {
    const boards = bench.parts.filter((part) => categoryOf(part) === 'board');
    for (const board of boards) connections.push([ground, `${board.id}:GND.1`]);
  }
  return connections;
}

function groupPins(bench: Bench, netOf: Nets['netOf']): Map<NetId, Terminal[]> {
  const groups = new Map<NetId, Terminal[]>();
  for (const part of bench.parts) {
    const category = categoryOf(part);
    if (category === 'breadboard' || category === 'jumper') continue;
    for (const pin of category ? shapeOf(part).pins.keys() : wiredPins(bench, part)) {
      const terminal = `${part.id}:${pin}`;
      const net = netOf(terminal);
      const group = groups.get(net) ?? [];
      group.push(terminal);
      groups.set(net, group);
    }
  }
  return groups;
}

function stripOf(bench: Bench, node: Terminal): Terminal[] {
  const [id, pin] = splitTerminal(node);
  const part = findPart(bench, id);
  const strip = part && shapeOf(part).joined.get(pin);
  return strip ? strip.map((name) => `${id}:${name}`) : [node];
}
