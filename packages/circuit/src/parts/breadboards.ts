import { choice } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, type Pin, PITCH, type Shape } from './shape';

export type Rail = 'tp' | 'tn' | 'bp' | 'bn';
export type Hole = { column: number; half: 't' | 'b'; row: string } | { rail: Rail; index: number };

/** Reads a hole's name: `12t.c` is column 12, row c; `tp.7` is the seventh hole of the top + rail. */
export function parseHole(name: string): Hole | undefined {
  const [, column, half, row] = /^(\d+)([tb])\.([a-j])$/.exec(name) ?? [];
  if (column && row) return { column: Number(column), half: half === 't' ? 't' : 'b', row };
  const [, rail, index] = /^([tb][pn])\.(\d+)$/.exec(name) ?? [];
  return rail ? { rail: rail as Rail, index: Number(index) } : undefined;
}

interface Layout {
  width: number;
  height: number;
  columns: number;
  /** Where hole a1 is. */
  x: number;
  y: number;
  rails?: { holes: number; x: number };
}

/** Rows and rails, in pitches below row a. */
const HALVES = [
  { half: 't', rows: ['a', 'b', 'c', 'd', 'e'], offset: 0 },
  { half: 'b', rows: ['f', 'g', 'h', 'i', 'j'], offset: 7 },
];
const RAIL_OFFSETS: Record<Rail, number> = { tp: -4, tn: -3, bp: 14, bn: 15 };
const RAIL_GROUP = 5;

const countTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

function columnStrips({ columns, x, y }: Layout): Pin[][] {
  return countTo(columns).flatMap((column) =>
    HALVES.map(({ half, rows, offset }) =>
      rows.map((row, index): Pin => ({
        name: `${column}${half}.${row}`,
        kind: 'socket',
        x: x + (column - 1) * PITCH,
        y: y + (offset + index) * PITCH,
      })),
    ),
  );
}

function railStrips({ rails, y }: Layout, split: boolean): Pin[][] {
  if (!rails) return [];
  const cut = Math.ceil(rails.holes / RAIL_GROUP / 2) * RAIL_GROUP;
  return Object.entries(RAIL_OFFSETS).flatMap(([rail, offset]) => {
    const holes = countTo(rails.holes).map((number, index): Pin => ({
      name: `${rail}.${number}`,
      kind: 'socket',
      x: rails.x + (index + Math.floor(index / RAIL_GROUP)) * PITCH,
      y: y + offset * PITCH,
    }));
    return split ? [holes.slice(0, cut), holes.slice(cut)] : [holes];
  });
}

function layOut(layout: Layout, split: boolean): Shape {
  const strips = [...columnStrips(layout), ...railStrips(layout, split)];
  const joins = strips.map((strip) => strip.map((hole) => hole.name));
  return createShape(layout.width, layout.height, strips.flat(), joins);
}

function breadboard(type: string, layout: Layout): PartDefinition {
  const whole = layOut(layout, false);
  const split = layOut(layout, true);
  return {
    type,
    category: 'breadboard',
    shelf: 'boards',
    idPrefix: 'bb',
    attrs: layout.rails ? { rails: choice('whole', 'split') } : {},
    shape: (attrs) => (attrs.rails === 'split' ? split : whole),
  };
}

export const miniBreadboard = breadboard('wokwi-breadboard-mini', {
  width: 174,
  height: 129,
  columns: 17,
  x: 12,
  y: 11,
});

export const halfBreadboard = breadboard('wokwi-breadboard-half', {
  width: 330,
  height: 208,
  columns: 30,
  x: 26,
  y: 51,
  rails: { holes: 25, x: 35.6 },
});

export const fullBreadboard = breadboard('wokwi-breadboard', {
  width: 647,
  height: 208,
  columns: 63,
  x: 26,
  y: 51,
  rails: { holes: 50, x: 45.2 },
});
