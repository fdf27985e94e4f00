import { DeviceError } from '@benchroom/device';
import type { Refusal } from '@benchroom/protocol';
import { refusalOf } from '$lib/app';
import { t } from './messages';

/** Anything that went wrong at the desk, in words that say how to go on. */
export function problemOf(error: unknown, isPython = false): Refusal {
  if (!(error instanceof DeviceError)) return refusalOf(error);
  return { refused: error.problem, message: t(`problem.${error.problem}`, { ...error.values, isPython }) };
}
