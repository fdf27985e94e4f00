import { buildBench, socketsOf } from '@benchroom/circuit';
import {
  bodyBounds,
  centreOf,
  distanceToLine,
  followRoute,
  nextScene,
  sceneOf,
  segmentsOf,
} from '@benchroom/circuit/scene';
import { expect, test } from 'vitest';
import { at, benchWith, led, partOf, wire } from '../testing/benches';

const bench = benchWith(...[2, 3, 4, 5].map((pin) => wire(`w${pin}`, `uno:${pin}`, `bb:${pin * 5}t.c`)));
const scene = sceneOf(bench);
const { wires } = scene;

test('wires run between the rows of holes and hide none but their own', () => {
  const holes = socketsOf(partOf(bench, 'bb'));
  const hidden = wires.map(({ points }) => holes.filter((hole) => distanceToLine(points, hole) < 3));
  expect(hidden.flat().map((hole) => hole.terminal)).toEqual(['bb:10t.c', 'bb:15t.c', 'bb:20t.c', 'bb:25t.c']);
});

test('wires that go the same way lie side by side', () => {
  const lanes = wires.map(({ points }) => segmentsOf(points).find(([a, b]) => a.y === b.y)[0].y).sort((a, b) => a - b);
  expect(Math.min(...lanes.slice(1).map((lane, index) => lane - lanes[index]))).toBeGreaterThanOrEqual(4);
});

test('a new wire leaves the earlier ones where they lie', () => {
  const later = nextScene(scene, buildBench([wire('w1', 'uno:6', 'bb:12t.a')], bench));
  expect(later.wires.slice(1).map(({ path }) => path)).toEqual(wires.map(({ path }) => path));
});

test('a wire makes way for a part that comes down on it', () => {
  const before = sceneOf(benchWith(wire('w', 'bb:2t.c', 'bb:28t.c')));
  const after = nextScene(before, buildBench([led('15t.e', '14t.e')], before.bench));
  const body = centreOf(bodyBounds(partOf(after.bench, 'led')));
  expect(distanceToLine(before.wires[0].points, body)).toBeLessThan(13);
  expect(distanceToLine(after.wires[0].points, body)).toBeGreaterThan(13);
});

test('an imported route is followed from both ends', () => {
  const points = followRoute({ x: 0, y: 0 }, { x: 100, y: 100 }, ['v10', 'h5', '*', 'v-15', 'h10']);
  expect(points.map(({ x, y }) => `${x},${y}`).join(' ')).toBe('0,0 0,10 110,10 110,100 100,100');
});

test('an imported wire is drawn along its route, whatever else the route holds', () => {
  const parts = bench.parts.map((part) => (part.id === 'w2' ? { ...part, route: ['v-70', 'hx', '', 'h20'] } : part));
  const start = at(bench, 'uno:2');
  expect(sceneOf({ parts }).wires[0].points[1]).toMatchObject({ x: start.x, y: start.y - 70 });
});

test('wires to the pins of an unknown part still show', () => {
  const gadget = { id: 'gadget', type: 'chip-gadget', x: 0, y: 300, rotate: 0, attrs: {}, leads: {} };
  const imported = buildBench([wire('w9', 'uno:9', 'gadget:SCK')], { parts: [...bench.parts, gadget] });
  expect(sceneOf(imported).wires.at(-1).points.at(-1)).toMatchObject(at(imported, 'gadget:SCK'));
});
