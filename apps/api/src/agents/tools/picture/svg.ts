import {
  type Bench,
  type Bounds,
  categoryOf,
  distanceBetween,
  type Part,
  partDefinition,
  partName,
  pinLabel,
  type Point,
  shapeOf,
} from '@benchroom/circuit';
import {
  allLeads,
  bodyBounds,
  bodyOf,
  breadboardArt,
  centreOf,
  colorOf,
  dotsPath,
  grow,
  isBase,
  isBreadboard,
  isCable,
  isJumper,
  type Lead,
  lookOf,
  nearestIn,
  onlyParts,
  paint,
  placement,
  type Scene,
  sceneBounds,
  sceneOf,
  segmentsOf,
  signOf,
  type Wire,
  xy,
} from '@benchroom/circuit/scene';
import type { Locale } from '@benchroom/words';
import { element, escaped, type Label, tagsFor } from './tags';

export interface PictureJob {
  bench: Bench;
  /** The parts to fill the picture with. All of them if empty. */
  focus: string[];
  locale: Locale;
  /** Ids that hold a student's name, each with what is written in its place. */
  standIns?: [string, string][];
}

/** Vision models scale larger pictures down. */
const LONGEST_SIDE = 1400;
const MARGIN = 56;

const line = (d: string, stroke: string, width: number) => element('path', { d, stroke, 'stroke-width': width });

function breadboard(part: Part): string {
  const { rects, paths, texts } = breadboardArt(part);
  return [
    ...rects.map((rect) => element('rect', rect)),
    ...paths.map((path) => element('path', path)),
    ...texts.map(({ text, attributes }) => element('text', { ...attributes, fill: '#22201c' }, escaped(text))),
  ].join('');
}

function body(part: Part): string {
  const { tint, round } = lookOf(part);
  const box = bodyOf(part);
  const fill = round && partDefinition(part.type)?.attrs.color ? paint(colorOf(part)) : tint;
  const rx = round ? Math.min(box.width, box.height) / 2 : 4;
  // The holes under a part show through, as they tell which strip a leg is in.
  const sockets = [...shapeOf(part).pins.values()].filter(({ kind }) => kind === 'socket');
  const holes = sockets.map(({ x, y }) =>
    element('rect', { x: x - 3, y: y - 3, width: 6, height: 6, fill: '#15181a' }),
  );
  const outline = element('rect', {
    ...box,
    rx,
    fill,
    'fill-opacity': isBase(part) ? 1 : 0.8,
    stroke: '#222',
    'stroke-width': 0.6,
  });
  return outline + holes.join('');
}

/** Each pin with the name that is printed beside it, written from the pin towards the middle of the part. */
function pinNames(part: Part): string {
  const { pins, width, height } = shapeOf(part);
  const isBoard = categoryOf(part) === 'board';
  if (!isBoard && (pins.size < 3 || categoryOf(part) !== 'component')) return '';
  // A name lies across the row that its pin is in, so that it hides no neighbour.
  const inLine = (axis: 'x' | 'y', at: number) =>
    [...pins.values()].filter((pin) => Math.abs(pin[axis] - at) < 1).length;
  return [...pins.values()]
    .map(({ name, x, y }) => {
      const text = isBoard ? (pinLabel(part, name, 'en').split(' ').at(-1) ?? name) : name;
      const sideways = inLine('x', x) > inLine('y', y);
      const forwards = sideways ? x < width / 2 : y > height / 2;
      const attributes = {
        transform: `translate(${x} ${y}) rotate(${sideways ? 0 : -90})`,
        x: forwards ? 6 : -6,
        y: 2.3,
        'text-anchor': forwards ? 'start' : 'end',
        'font-size': 6.5,
        fill: '#fff',
        stroke: '#1f2326',
        'stroke-width': 1.4,
        'paint-order': 'stroke',
      };
      return element('text', attributes, escaped(text));
    })
    .join('');
}

function leg(lead: Lead): string {
  const { part, root, tip, to } = lead;
  const sign = signOf(lead);
  const from = nearestIn(bodyBounds(part), root);
  const end = isCable(lead) ? root : tip;
  return [
    line(`M${xy(from)}L${xy(root)}L${xy(end)}`, '#6c7277', 1.8),
    to && !isCable(lead) ? line(dotsPath([tip]), '#15181a', 5) : '',
    sign ? line(dotsPath([sign.at]), sign.color, 6.4) + line(sign.path, '#fff', 1) : '',
  ].join('');
}

function wire({ path, color, from, to }: Wire): string {
  const plugs = dotsPath([from, to].filter((end) => end.host));
  const loose = [from, to].filter((end) => !end.host);
  return [
    line(path, '#000', 3.6),
    line(path, color, 2.6),
    line(plugs, '#000', 7),
    line(plugs, color, 5.8),
    line(plugs, '#fff', 2),
    ...loose.map(({ x, y }) => element('circle', { cx: x, cy: y, r: 3, fill: '#fff', stroke: '#d2281e' })),
  ].join('');
}

/** Along the wire's longest stretch first, then along the others. */
function spotsOn({ points }: Wire): Point[] {
  return segmentsOf(points)
    .sort(([a, b], [c, d]) => distanceBetween(c, d) - distanceBetween(a, b))
    .flatMap(([a, b]) =>
      [0.5, 0.3, 0.7].map((share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share })),
    );
}

function labelsOf(scene: Scene, { locale, standIns }: PictureJob): Label[] {
  const shown = new Map(standIns);
  const idOf = ({ id }: Part) => shown.get(id) ?? id;
  const parts = scene.bodies.map((part): Label => {
    const box = bodyBounds(part);
    const text = isBase(part) || !partDefinition(part.type) ? idOf(part) : `${idOf(part)}: ${partName(part, locale)}`;
    if (!isBase(part)) return { text, beside: box };
    return { text, on: [isBreadboard(part) ? { x: box.x + 12, y: box.y - 7 } : centreOf(box)] };
  });
  const wires = scene.wires
    .filter(({ part }) => isJumper(part))
    .map((each) => ({ text: idOf(each.part), on: spotsOn(each), color: each.color }));
  return [...parts, ...wires];
}

/** The bench as a plain diagram, laid out as on the student's screen, with every part's id. It holds no one's name. */
export function benchSvg(job: PictureJob): string {
  const { bench, focus } = job;
  // A text label is a student's own words and no part of the circuit.
  const scene = sceneOf({ parts: bench.parts.filter((part) => categoryOf(part) !== 'label') });
  const framed: Bounds = sceneBounds(focus.length > 0 ? onlyParts(scene, focus) : scene) ?? {
    x: 0,
    y: 0,
    width: 200,
    height: 100,
  };
  const view = grow(framed, MARGIN);
  const scale = Math.min(6, LONGEST_SIDE / Math.max(view.width, view.height));
  const placed = (draw: (part: Part) => string) =>
    scene.bodies.map((part) => element('g', { transform: placement(part) }, draw(part))).join('');
  const legs = allLeads(scene).filter(({ part }) => !isJumper(part));
  const content = [
    element('rect', { ...view, fill: '#fff' }),
    placed((part) => (isBreadboard(part) ? breadboard(part) : body(part))),
    ...legs.map(leg),
    ...scene.wires.map(wire),
    placed(pinNames),
    tagsFor(labelsOf(scene, job), scene, view),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `${view.x} ${view.y} ${view.width} ${view.height}`,
    width: Math.max(1, Math.round(view.width * scale)),
    height: Math.max(1, Math.round(view.height * scale)),
    fill: 'none',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'text-anchor': 'middle',
  };
  return element('svg', attributes, content.join(''));
}
