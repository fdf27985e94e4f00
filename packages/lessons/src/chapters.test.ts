import { benchOf, buildBench } from '@benchroom/circuit';
import { lessonViewSchema } from '@benchroom/protocol';
import { checkWiring, lessonSchema, lessonView, referenceOf, referenceSteps, startOf } from '@benchroom/verify';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '.';
import { equivalentBuild } from './testing/layout';
import { mainOf, runTest, troubles } from './testing/trial';

describe.each(LESSONS)('$id', (lesson) => {
  const stepIds = (kind) => lesson.steps.filter((step) => !kind || step.kind === kind).map(({ id }) => id);
  const isPrebuilt = startOf(lesson).bench.parts.length > 2;

  test('is plain JSON, and shows its picture at the top hint level only', () => {
    expect(lessonSchema.parse(JSON.parse(JSON.stringify(lesson)))).toEqual(lesson);
    expect(lessonViewSchema.parse(lessonView(lesson, 'tr', 2))).not.toHaveProperty('picture');
    expect(lessonView(lesson, 'tr', 3).picture).toEqual(referenceOf(lesson).bench.parts);
  });

  test('lists in its kit just what the reference is built from', () => {
    const listed = lesson.kit.flatMap(({ type, count }) => Array(count).fill(type));
    expect(
      referenceOf(lesson)
        .bench.parts.map(({ type }) => type)
        .sort(),
    ).toEqual(listed.sort());
  });

  test('the reference passes with no error or warning', async () => {
    const report = await runTest(lesson, referenceOf(lesson));
    expect(troubles(report)).toEqual([]);
    expect(report.checks.map(({ id, passed }) => [id, passed])).toEqual(lesson.checks.map(({ id }) => [id, true]));
    expect(report).toMatchObject({ passed: true, doneSteps: stepIds() });
  });

  test('another layout, with other pins where it allows them, passes', async () => {
    const { commands, files } = equivalentBuild(lesson, 1000 + lesson.id.length);
    const report = await runTest(lesson, { bench: buildBench(commands), files });
    expect(troubles(report)).toEqual([]);
    expect(report.passed).toBe(true);
  });

  test('a Nano does for an Uno', () => {
    const parts = referenceOf(lesson).bench.parts.map((part) => ({ ...part, type: part.type.replace('uno', 'nano') }));
    const report = checkWiring(benchOf(parts), lesson);
    expect(troubles(report)).toEqual([]);
    expect(report.doneSteps).toEqual(expect.arrayContaining(stepIds('wire')));
  });

  test('seeded layouts, built in any order, raise nothing on the way and complete every wiring step', () => {
    for (let seed = 1; seed <= 8; seed++) {
      let bench = buildBench([]);
      for (const command of equivalentBuild(lesson, seed).commands) {
        bench = buildBench([command], bench);
        expect(troubles(checkWiring(bench, lesson)), `seed ${seed}, ${command.part}`).toEqual([]);
      }
      expect(checkWiring(bench, lesson).doneSteps, `seed ${seed}`).toEqual(expect.arrayContaining(stepIds('wire')));
    }
  });

  test.skipIf(isPrebuilt)('each step of the reference is progress, and is done with its last command', () => {
    let { bench } = startOf(lesson);
    const done = [];
    for (const { step, commands } of referenceSteps(lesson)) {
      for (const command of commands) {
        expect(checkWiring(bench, lesson).doneSteps.filter((id) => stepIds('wire').includes(id))).toEqual(done);
        bench = buildBench([command], bench);
        expect(troubles(checkWiring(bench, lesson)), command.part).toEqual([]);
      }
      done.push(step);
    }
    expect(checkWiring(bench, lesson).doneSteps).toEqual(expect.arrayContaining(done));
  });

  test('an empty bench fails, even with the finished sketch', async () => {
    const report = await runTest(lesson, { bench: buildBench([]), files: referenceOf(lesson).files });
    expect(troubles(report).map(({ kind }) => kind)).toEqual(['missing-part']);
    expect(report).toMatchObject({ passed: false, doneSteps: [] });
  });

  test.runIf(mainOf(startOf(lesson)))(
    'the starter code, with Turkish comments, compiles and leaves work to do',
    async () => {
      const start = startOf(lesson, 'tr');
      expect(mainOf(start)).toMatch(/(\/\/|#) Sıra sende!/);
      const report = await runTest(lesson, { bench: referenceOf(lesson).bench, files: start.files });
      expect(troubles(report).map(({ kind }) => kind)).toEqual(['wrong-behaviour']);
      expect(report.passed).toBe(false);
      expect(report.doneSteps).not.toContain(stepIds('code')[0]);
    },
  );
});
