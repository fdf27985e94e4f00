import { benchOf, buildBench } from '@benchroom/circuit';
import {
  checkFirmware,
  checkWiring,
  describe as inWords,
  referenceOf,
  referenceSteps,
  startOf,
} from '@benchroom/verify';
import { describe, expect, test } from 'vitest';
import { hole, minusRail, seatLed, seatResistor, wire } from './common/build';
import { led } from './common/kit';
import { lessonNamed, referenceWith, runTest, sketchWith, troubles } from './testing/trial';

const lamp = lessonNamed('breathing-lamp');
const traffic = lessonNamed('traffic-light');
const barrier = lessonNamed('parking-barrier');

const attach = (part, pin, to) => ({ do: 'attach_lead', part, pin, to });
const remove = (part) => ({ do: 'remove_part', part });
const set = (part, attrs) => ({ do: 'set_attrs', part, attrs });
const report = (lesson, bench, locale = 'en') => inWords(checkWiring(bench, lesson), bench, locale);
const wiringSteps = (lesson) => referenceSteps(lesson).map(({ step }) => step);

describe('a fault in an otherwise complete build', () => {
  test.each([
    ['a reversed LED', lamp, [attach('led1', 'A', hole('f', 9)), attach('led1', 'C', hole('f', 10))], 'reversed-part'],
    ['a wire one column off', lamp, [attach('ground1', '1', hole('j', 8))], 'open-circuit'],
    ['a leg one column off', lamp, [attach('r1', '1', hole('h', 11))], 'open-circuit'],
    ['a wire across the gap', lamp, [attach('signal1', '2', 'bb1:16t.e')], 'open-circuit'],
    ['a wire on another pin than the fixed one', lamp, [attach('signal1', '1', 'uno:10')], 'missing-connection'],
    ['a resistor of 4.7 kΩ', lamp, [set('r1', { value: '4700' })], 'wrong-value'],
    ['a resistor of 10 Ω', lamp, [set('r1', { value: '10' })], 'overcurrent'],
    ['ground on the other rail', traffic, [attach('minus', '2', 'bb1:bp.8')], 'open-circuit'],
    ['a blue light', traffic, [set('led2', { color: 'blue' })], 'wrong-value'],
  ])('%s is told at once, once, and its mend completes the wiring', (_fault, lesson, commands, kind) => {
    const bench = referenceWith(lesson, ...commands);
    const findings = troubles(report(lesson, bench));
    expect(findings.map((finding) => finding.kind)).toEqual([kind]);

    const mended = report(lesson, buildBench(findings[0].mend, bench));
    expect(troubles(mended)).toEqual([]);
    expect(mended.doneSteps).toEqual(expect.arrayContaining(wiringSteps(lesson)));
  });
});

test.each([
  ['traffic-light', 'minus', 'A rail has no power'],
  ['traffic-light', 'ground1', 'A rail has no power'],
  ['soap-dispenser', 'ground1', 'The way breaks off at a rail'],
  ['soap-dispenser', 'servo-plus', 'A wire is in the wrong rail'],
])('in %s, the wire %s in the rail alongside is told as that, and moved back', (id, part, title) => {
  const lesson = lessonNamed(id);
  const right = referenceOf(lesson).bench.parts.find((each) => each.id === part).leads[2];
  const wrong = right.replace(/:b[pn]/, (rail) => (rail === ':bp' ? ':bn' : ':bp'));
  expect(troubles(report(lesson, referenceWith(lesson, attach(part, '2', wrong))))).toMatchObject([
    { title, mend: [attach(part, '2', right)] },
  ]);
});

describe('while wiring is under way', () => {
  test('a short is told at once', () => {
    const bench = buildBench(
      [seatLed('led1', led('red'), 9), wire('w', 'red', 'uno:5V', 'uno:GND.2')],
      startOf(lamp).bench,
    );
    expect(troubles(report(lamp, bench)).map(({ kind }) => kind)).toEqual(['short-circuit']);
  });

  test('an LED with both legs in one column is not placed', () => {
    const bench = buildBench([seatLed('led1', led('red'), 9), attach('led1', 'A', hole('g', 9))], startOf(lamp).bench);
    expect(report(lamp, bench)).toMatchObject({
      doneSteps: [],
      findings: [{ kind: 'bypassed-part', severity: 'error' }],
    });
  });

  test('no step counts that leads to such an LED, and the mend moves its leg', () => {
    const bench = referenceWith(lamp, attach('led1', 'A', hole('g', 9)));
    const { doneSteps, findings } = report(lamp, bench);
    expect([doneSteps, findings[0].mend]).toEqual([[], [attach('led1', 'A', hole('g', 10))]]);
  });

  test('a jumper with one end in the air is no error', () => {
    const bench = referenceWith(lamp, attach('ground1', '2', null));
    expect(report(lamp, bench)).toMatchObject({ findings: [], doneSteps: ['led', 'resistor', 'signal'] });
  });

  test('an extra LED beside a finished build is no error, and does not take the role', () => {
    const { findings, doneSteps } = report(lamp, referenceWith(lamp, seatLed('a-spare', led('red'), 25)));
    expect([findings, doneSteps]).toEqual([[], wiringSteps(lamp)]);
  });

  test('the automatic run of the starter code raises nothing, wired or not', async () => {
    const { bench, files } = startOf(lamp);
    expect(troubles(await runTest(lamp, { bench, files }, false))).toEqual([]);
    expect(await runTest(lamp, { bench: referenceOf(lamp).bench, files }, false)).toMatchObject({
      findings: [],
      passed: false,
    });
  });

  test('a light that is built out of turn completes its own step', () => {
    const bench = referenceWith(traffic, ...['led1', 'r1', 'led2', 'r2'].map(remove));
    expect(report(traffic, bench)).toMatchObject({ findings: [], doneSteps: ['rail', 'green'] });
  });

  test('two lights on one pin do not count as two', () => {
    const bench = referenceWith(traffic, attach('signal2', '1', hole('g', 9)));
    expect(report(traffic, bench).doneSteps).toEqual(['rail', 'red', 'green']);
  });
});

describe('other ways to do the job', () => {
  test.each([
    ['an LED between 5 V and the pin', lamp, [attach('signal1', '1', 'uno:5V'), attach('ground1', '2', 'uno:9')]],
    [
      'two resistors in a row',
      lamp,
      [
        set('r1', { value: '47' }),
        seatResistor('r2', 17),
        attach('r2', '1', hole('g', 16)),
        attach('signal1', '2', hole('j', 23)),
      ],
    ],
    [
      'legs wired with no breadboard',
      lamp,
      [
        remove('signal1'),
        remove('ground1'),
        attach('led1', 'A', 'r1:1'),
        attach('led1', 'C', 'uno:GND.1'),
        attach('r1', '1', null),
        attach('r1', '2', 'uno:9'),
        remove('bb1'),
      ],
    ],
    [
      'one resistor for three lights',
      traffic,
      [
        ...['r1', 'r2'].map(remove),
        ...[3, 12, 21].map((column, index) => attach(`signal${index + 1}`, '2', hole('j', column))),
        attach('r3', '1', minusRail(22)),
        attach('r3', '2', hole('h', 29)),
        attach('minus', '2', hole('j', 29)),
      ],
    ],
  ])('%s completes the wiring', (_way, lesson, commands) => {
    const result = report(lesson, referenceWith(lesson, ...commands));
    expect(troubles(result)).toEqual([]);
    expect(result.doneSteps).toEqual(expect.arrayContaining(wiringSteps(lesson)));
  });

  test('a resistor that the current can go round does not count', () => {
    const bench = referenceWith(lamp, attach('signal1', '2', hole('j', 10)));
    expect(report(lamp, bench).doneSteps).not.toContain('resistor');
  });
});

describe('a test of an unfinished bench', () => {
  const testOf = async (lesson, bench, files = referenceOf(lesson).files) =>
    troubles(await runTest(lesson, { bench, files }));

  test('names the next missing part, and nothing else', async () => {
    expect(await testOf(lamp, referenceWith(lamp, ...['r1', 'signal1', 'ground1'].map(remove)))).toMatchObject([
      { kind: 'missing-part', where: expect.stringContaining('220 Ω resistor') },
    ]);
  });

  test('leads from placed parts to complete wiring, mend by mend', async () => {
    const soap = lessonNamed('soap-dispenser');
    let bench = buildBench(
      referenceSteps(soap)
        .flatMap(({ commands }) => commands)
        .filter(({ type }) => type !== 'jumper'),
      startOf(soap).bench,
    );
    const isWired = () => wiringSteps(soap).every((step) => report(soap, bench).doneSteps.includes(step));
    for (let moves = 0; moves < 12 && !isWired(); moves++) {
      const findings = await testOf(soap, bench, {});
      expect(findings.map(({ kind }) => kind)).toEqual(['missing-connection']);
      bench = buildBench(findings[0].mend, bench);
    }
    expect(isWired()).toBe(true);
    expect(troubles(report(soap, bench))).toEqual([]);
  });

  test('feeds an empty rail with a new wire, and takes none from another light', async () => {
    const [{ mend }] = await testOf(traffic, referenceWith(traffic, remove('minus')), {});
    expect(mend).toMatchObject([
      { do: 'place_part', attrs: { color: 'black' }, leads: { 1: expect.stringContaining(':bn.'), 2: 'uno:GND.1' } },
    ]);
  });

  test('passes on a Nano', async () => {
    const { bench, files } = referenceOf(lamp);
    const parts = bench.parts.map((part) => ({ ...part, type: part.type.replace('uno', 'nano') }));
    expect((await runTest(lamp, { bench: benchOf(parts), files })).passed).toBe(true);
  });

  test('never offers to move the wire off the pin that the lesson fixes', async () => {
    const sketch = sketchWith(lamp, ['LED_PIN = 9', 'LED_PIN = 10']);
    const findings = await testOf(lamp, referenceOf(lamp).bench, { 'sketch.ino': sketch });
    expect(findings.map(({ kind, mend }) => [kind, mend])).toEqual([['wrong-pin', undefined]]);
  });
});

describe('the parking barrier', () => {
  const start = startOf(barrier).bench;
  const [echo, horn] = referenceSteps(barrier).map(({ commands }) => commands);

  const tested = (locale = 'en') => inWords(checkFirmware({ bench: start, files: {}, lesson: barrier }), start, locale);

  test('marks neither planted fault while the student hunts for them', () => {
    for (const mended of [[], echo, horn]) expect(troubles(report(barrier, buildBench(mended, start)))).toEqual([]);
  });

  test('shows both planted faults in a test, each with the move that mends it', () => {
    expect(troubles(tested())).toMatchObject([
      { kind: 'missing-connection', parts: ['sonar1', 'echo'], mend: echo },
      { kind: 'misaligned', parts: ['servo1'], mend: horn },
    ]);
  });

  test.each([
    ['the echo wire', horn, 'missing-connection'],
    ['the horn', echo, 'misaligned'],
  ])('fails with the finished sketch while %s is wrong', async (_fault, otherMend, kind) => {
    const result = await runTest(barrier, { bench: buildBench(otherMend, start), files: referenceOf(barrier).files });
    expect(troubles(result).map((finding) => finding.kind)).toEqual([kind]);
    expect(result.passed).toBe(false);
  });

  test('gives the answer only at the third level, in either language', () => {
    for (const locale of ['en', 'tr']) {
      const [{ where, move }] = troubles(tested(locale));
      expect(where).not.toMatch(/ECHO|D7/);
      expect(move).toMatch(/D6.*D7/);
    }
  });
});
