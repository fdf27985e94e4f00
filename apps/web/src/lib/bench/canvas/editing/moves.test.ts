import { buildBench, netsOf, PITCH } from '@benchroom/circuit';
import { leadsOf } from '@benchroom/circuit/scene';
import { expect, test } from 'vitest';
import { benchWith, led, partOf, place, wire } from '../testing/benches';
import { canFlip, flip, nudge, rotation } from './moves';

const RIGHT = { x: PITCH, y: 0 };
const edited = (bench, id, move, ...rest) => buildBench(move(bench, partOf(bench, id), ...rest), bench);
const longestBend = (bench, id) =>
  Math.max(...leadsOf(bench, partOf(bench, id)).map(({ root, tip }) => Math.hypot(root.x - tip.x, root.y - tip.y)));

test.each([
  ['wokwi-led', { A: 'bb:11t.e', C: 'bb:10t.e' }],
  ['wokwi-buzzer', { 1: 'bb:10t.e', 2: 'bb:11t.e' }],
  ['benchroom-tmp36', { VCC: 'bb:10t.e', OUT: 'bb:11t.e', GND: 'bb:12t.e' }],
])('turning a %s round swaps its legs without crossing them', (type, leads) => {
  const flipped = edited(benchWith(place('part', type, leads)), 'part', flip);
  expect(Object.keys(leads).map((pin) => partOf(flipped, 'part').leads[pin])).toEqual(Object.values(leads).reverse());
  expect(longestBend(flipped, 'part')).toBeLessThan(1);
});

test('turning a part round also reverses it when its wires are clipped to its legs', () => {
  const bench = benchWith(place('led', 'wokwi-led'), wire('w1', 'uno:9', 'led:C'), wire('w2', 'led:A', 'uno:GND.1'));
  const nets = netsOf(edited(bench, 'led', flip));
  expect([nets.netOf('led:A'), nets.netOf('led:C')]).toEqual([nets.netOf('uno:9'), nets.netOf('uno:GND.1')]);
});

test('only a part whose legs stand in one row can be turned round', () => {
  const bench = benchWith(
    place('button', 'wokwi-pushbutton'),
    place('servo', 'wokwi-servo'),
    place('r', 'wokwi-resistor'),
  );
  expect(bench.parts.filter(canFlip).map((part) => part.id)).toEqual(['r']);
});

test('bent legs keep their bend when the part moves', () => {
  const moved = edited(benchWith(led('14t.e', '10t.e')), 'led', nudge, RIGHT);
  expect(partOf(moved, 'led').leads).toEqual({ A: 'bb:15t.e', C: 'bb:11t.e' });
});

test('a part that is moved by keys hops over a hole that is taken', () => {
  const moved = edited(benchWith(led('11t.e', '10t.e'), wire('w', 'uno:9', 'bb:12t.e')), 'led', nudge, RIGHT);
  expect(partOf(moved, 'led').leads).toEqual({ A: 'bb:14t.e', C: 'bb:13t.e' });
});

test('a wire that is moved by keys never falls out of its holes', () => {
  const bench = benchWith(wire('w', 'bb:29t.a', 'bb:29t.e'));
  const moved = edited(bench, 'w', nudge, RIGHT);
  expect(partOf(moved, 'w').leads).toEqual({ 1: 'bb:30t.a', 2: 'bb:30t.e' });
  expect(nudge(moved, partOf(moved, 'w'), RIGHT)).toBeUndefined();
});

test('a servo that is moved keeps its cable plugged in', () => {
  const moved = edited(benchWith(place('servo', 'wokwi-servo', { PWM: 'uno:9' })), 'servo', nudge, RIGHT);
  expect(partOf(moved, 'servo').leads).toEqual({ PWM: 'uno:9' });
});

test('a part rotates about one leg, or about the other if a hole is in the way', () => {
  const free = benchWith(led('11t.c', '10t.c'));
  expect(partOf(edited(free, 'led', rotation), 'led').leads).toEqual({ A: 'bb:11t.c', C: 'bb:11t.b' });
  const crowded = buildBench([wire('w', 'uno:9', 'bb:11t.b')], free);
  expect(partOf(edited(crowded, 'led', rotation), 'led').leads).toEqual({ A: 'bb:10t.d', C: 'bb:10t.c' });
});
