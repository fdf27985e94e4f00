import type { InputSpec, InputValue } from '@benchroom/circuit';
import type { Device } from '../analysis/devices';
import { isSpare } from '../analysis/gaps';
import type { Survey } from '../analysis/survey';
import { endStops } from '../analysis/trials';

/** Thresholds, such as “nearer than 20 cm”, crowd towards the low end of a range. */
const FRACTIONS = [0, 0.05, 0.5, 1];
const PRESSES = 2;
const FURTHER = {
  fractions: [0.01, 0.025, 0.1, 0.15, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9],
  presses: 8,
  pairedButtons: 4,
  steps: 60,
};
const MOST_COMBINED = 3;

const isButton = ({ links }: Device) => links.some(({ path }) => path.kind === 'switch');

function valuesOf({ control, min, max, initial }: InputSpec, fractions: number[], presses: number): number[] {
  if (control === 'momentary') return Array.from({ length: presses }, () => [max, min]).flat();
  if (control === 'toggle') return [initial === min ? max : min, initial];
  const at = (fraction: number) =>
    control === 'logarithmic' ? min * (max / min) ** fraction : min + (max - min) * fraction;
  return [...fractions.map(at), initial];
}

const workable = (survey: Survey) =>
  survey.components.filter((device) => device.sheet.inputs && !isSpare(survey, device));

function eachAlone(devices: Device[], fractions: number[], presses: number): InputValue[][] {
  return devices.flatMap(({ id, sheet }) =>
    (sheet.inputs ?? []).flatMap((input) =>
      valuesOf(input, fractions, presses).map((value) => [{ part: id, name: input.name, value }]),
    ),
  );
}

/** What to do to the bench, step by step: each input alone, and then the sensors together. */
export function planSteps(survey: Survey): InputValue[][] {
  const devices = workable(survey);
  const alone = eachAlone(devices, FRACTIONS, PRESSES);
  const sensors = devices.filter((device) => !isButton(device)).slice(0, MOST_COMBINED);
  return sensors.length > 1 ? [...alone, ...endStops(sensors)] : alone;
}

/** For code that those steps did not reach: each other input while a button is held, more presses, and finer values. */
export function planFurtherSteps(survey: Survey): InputValue[][] {
  const devices = workable(survey);
  const buttons = devices.filter(isButton).slice(0, FURTHER.pairedButtons);
  const held = buttons.flatMap((button, index) => {
    const [press = [], release = []] = eachAlone([button], [], 1);
    const others = devices.filter((device) => !buttons.slice(0, index + 1).includes(device));
    return others.length > 0 ? [press, ...eachAlone(others, [0, 1], 1), release] : [];
  });
  return [...held, ...eachAlone(devices, FURTHER.fractions, FURTHER.presses)].slice(0, FURTHER.steps);
}
