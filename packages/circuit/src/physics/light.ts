import type { PathSpec } from './datasheet';
import type { DiodeSpec, Live } from './physics';
import { clamp } from './values';

/** kT/q at 27 °C, as SPICE takes it. */
export const THERMAL_VOLTS = 0.025865;

const RATED_AMPS = 0.02;
const FULL_BRIGHTNESS_AMPS = 0.015;
const EYE_GAMMA = 2.2;

/** An LED that drops `volts` at 20 mA. */
function ledDropping(volts: number, ideality: number): DiodeSpec {
  const ohms = 10;
  const junctionVolts = volts - RATED_AMPS * ohms;
  return { saturationAmps: RATED_AMPS * Math.exp(-junctionVolts / (ideality * THERMAL_VOLTS)), ideality, ohms };
}

/** The LED that could give a hex colour: the bluest light in it decides. */
function nameOf(hex: string): string {
  const digits = hex.length < 7 ? hex.replace(/\w/g, '$&$&') : hex;
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
  if (blue > 0.6 * Math.max(red, green)) return 'blue';
  if (green > red) return 'green';
  return green > 0.4 * red ? 'yellow' : 'red';
}

/** Takes a CSS colour name or a hex code. Any other colour is taken for red. */
export function ledOf(color: string): DiodeSpec {
  if (color.startsWith('#')) return ledOf(nameOf(color));
  if (/blue|white|purple|violet|cyan|pink|magenta/.test(color)) return ledDropping(3.1, 3);
  if (/green|lime/.test(color)) return ledDropping(2.2, 2);
  if (/yellow|orange|gold/.test(color)) return ledDropping(2.1, 2);
  return ledDropping(2, 2);
}

export function lightPath(anode: string, cathode: string): PathSpec {
  return { kind: 'light', from: anode, to: cathode, polarised: true, minAmps: 0.0005, maxAmps: 0.03, maxVolts: 5 };
}

/** One of several LEDs that share a leg. */
export function sharedLightPath(common: string, pin: string, commonIsAnode: boolean): PathSpec {
  return commonIsAnode ? lightPath(common, pin) : lightPath(pin, common);
}

export function meanAmps(live: Live, path: PathSpec): number {
  return live.mean((state) => Math.max(0, state.through(live.id, path)));
}

export function brightnessOf(live: Live, path: PathSpec): number {
  return clamp(meanAmps(live, path) / FULL_BRIGHTNESS_AMPS, 0, 1) ** (1 / EYE_GAMMA);
}
