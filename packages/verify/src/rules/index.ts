import { absentPin } from './absent-pin';
import { alwaysOn } from './always-on';
import { analogOnly } from './analog-only';
import { busPin } from './bus-pin';
import { bypassed } from './bypassed';
import { chipOverload } from './chip-overload';
import { crossedBus } from './crossed-bus';
import { deadReturn } from './dead-return';
import { deafInput } from './deaf-input';
import { floatingInput } from './floating-input';
import { heldInReset } from './held-in-reset';
import { idlePin } from './idle-pin';
import { inputShort } from './input-short';
import { looseContrast } from './loose-contrast';
import { looseSignal } from './loose-signal';
import { mishap } from './mishap';
import { misreadInput } from './misread-input';
import { missingPinMode } from './missing-pinmode';
import { misusedMiddle } from './misused-middle';
import { muddledModule } from './muddled-module';
import { neverLit } from './never-lit';
import { noCommonGround } from './no-common-ground';
import { noInterrupt } from './no-interrupt';
import { notPwm } from './not-pwm';
import { openLoad } from './open-load';
import { openPassive } from './open-passive';
import { overcurrent } from './overcurrent';
import { overvoltage } from './overvoltage';
import { pinOvercurrent } from './pin-overcurrent';
import { pinShort } from './pin-short';
import { reversed } from './reversed';
import type { Rule } from './rule';
import { sameContact } from './same-contact';
import { serialPin } from './serial-pin';
import { sparePart } from './spare-part';
import { stuckReading } from './stuck-reading';
import { supplyOverload } from './supply-overload';
import { supplyShort } from './supply-short';
import { tiedSignal } from './tied-signal';
import { timerConflict } from './timer-conflict';
import { undercurrent } from './undercurrent';
import { ungroundedBoards } from './ungrounded-boards';
import { unpowered } from './unpowered';
import { unreadableValue } from './unreadable-value';
import { wrongAddress } from './wrong-address';
import { wrongOutput } from './wrong-output';
import { wrongPin } from './wrong-pin';
import { wrongRail } from './wrong-rail';
import { wrongSensor } from './wrong-sensor';
import { wrongSignal } from './wrong-signal';

/** Causes come before their consequences: a fault is dropped if an earlier one explains it. */
export const RULES: readonly Rule[] = [
  unreadableValue,
  supplyShort,
  heldInReset,
  sameContact,
  misusedMiddle,
  muddledModule,
  bypassed,
  sparePart,
  inputShort,
  reversed,
  noCommonGround,
  ungroundedBoards,
  overvoltage,
  wrongRail,
  unpowered,
  tiedSignal,
  analogOnly,
  openLoad,
  openPassive,
  looseSignal,
  crossedBus,
  mishap,
  serialPin,
  busPin,
  noInterrupt,
  wrongPin,
  absentPin,
  alwaysOn,
  deafInput,
  pinShort,
  neverLit,
  missingPinMode,
  deadReturn,
  overcurrent,
  undercurrent,
  pinOvercurrent,
  supplyOverload,
  chipOverload,
  notPwm,
  timerConflict,
  wrongSignal,
  wrongOutput,
  wrongAddress,
  wrongSensor,
  stuckReading,
  misreadInput,
  floatingInput,
  idlePin,
  looseContrast,
];
