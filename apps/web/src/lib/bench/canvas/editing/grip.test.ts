import { applyCommands, buildBench, PART_DEFINITIONS } from '@benchroom/circuit';
import { sceneOf } from '@benchroom/circuit/scene';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, benchWith, led, partOf, wire } from '../testing/benches';
import { planOf } from './grip';
import { HOLE_REACH, pick } from './pick';

const bench = benchWith(led('11t.e', '10t.e'), wire('w', 'uno:9', 'bb:11t.a'));
const scene = sceneOf(bench);
const fresh = (type) => ({ id: 'new', type, x: 0, y: 0, rotate: 0, attrs: {}, leads: {} });
const dropped = (grip, point) => buildBench(planOf(scene, grip, point, HOLE_REACH).commands, bench);
const newWire = (from, to) => partOf(dropped({ kind: 'wire', part: fresh('jumper'), from }, at(bench, to)), 'new');

test('a wire let go on a taken hole takes the next free hole of that strip', () => {
  expect(newWire('uno:8', 'bb:10t.e').leads[2]).toBe('bb:10t.d');
});

test('a wire let go on a taken pin of the board is refused, and never moved to another pin', () => {
  const plan = planOf(scene, { kind: 'wire', part: fresh('jumper'), from: 'bb:1t.a' }, at(bench, 'uno:9'), HOLE_REACH);
  expect(plan).toMatchObject({ commands: [], blocked: ['uno:9'] });
});

test('new wires are black for ground, red for a supply, and as their signal is so far', () => {
  const ends = ['uno:GND.1', 'bb:bn.1', 'uno:5V', 'bb:tp.1', 'bb:11t.b', 'uno:3'];
  const colors = ends.map((from) => newWire(from, 'bb:25b.h').attrs.color);
  expect(colors).toEqual(['black', 'black', 'red', 'red', 'green', 'blue']);
});

test('the end of a wire that is let go over nothing lies loose just there', () => {
  const after = dropped({ kind: 'lead', part: partOf(bench, 'w'), pin: '2' }, { x: 400, y: 300 });
  expect(partOf(after, 'w').leads).toEqual({ 1: 'uno:9' });
  expect(at(after, 'w:2')).toEqual({ x: 400, y: 300 });
});

test('a pointer finds a leg before its hole, and a body before the holes under it', () => {
  const hitAt = (terminal) => pick(scene, at(bench, terminal), HOLE_REACH);
  expect(hitAt('bb:11t.e')).toMatchObject({ kind: 'lead', pin: 'A' });
  expect(hitAt('bb:11t.c')).toMatchObject({ kind: 'part', part: { id: 'led' } });
  expect(hitAt('uno:9')).toMatchObject({ kind: 'lead', part: { id: 'w' } });
  expect(hitAt('uno:8')).toEqual({ kind: 'terminal', terminal: 'uno:8' });
});

test('wherever any part is let go, it is accepted and lands in the holes that were shown, or is shown as blocked', () => {
  const types = fc.constantFrom(...PART_DEFINITIONS.map(({ type }) => type));
  const point = fc.record({ x: fc.integer({ min: 0, max: 650 }), y: fc.integer({ min: -20, max: 220 }) });
  const property = fc.property(types, fc.constantFrom(0, 90, 180, 270), point, (type, rotate, where) => {
    const plan = planOf(scene, { kind: 'part', part: fresh(type), rotate, anchor: { x: 0, y: 0 } }, where, HOLE_REACH);
    if (plan.blocked.length > 0) return void expect(plan.commands).toEqual([]);
    expect(Object.values(partOf(applyCommands(bench, plan.commands).bench, 'new').leads)).toEqual(plan.targets);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});
