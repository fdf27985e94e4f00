import {
  type Bench,
  type Command,
  findPart,
  legsOf,
  netsOf,
  type Part,
  type PartKind,
  PITCH,
  type Point,
  type Terminal,
  terminalPosition,
  toBench,
} from '@benchroom/circuit';
import { bodyOf, centreOf, isJumper, nextScene, sceneOf } from '@benchroom/circuit/scene';
import { toast } from '$lib/ui/toast.svelte';
import { Camera } from '../camera.svelte';
import { t } from '../messages';
import type { InputValues, OnEdit, OnInput, Target } from '../props';
import { makeEdit, newPart } from './edits';
import { type Grip, planOf, roomAt } from './grip';
import { type Hit, HOLE_REACH, pick } from './pick';

/** What the page gives the bench. */
export interface Host {
  bench: Bench;
  readonly: boolean;
  running: boolean;
  probing: boolean;
  inputs: ReadonlyMap<string, InputValues>;
  onedit?: OnEdit;
  oninput?: OnInput;
  onprobe?: (target: Target) => void;
}

export type Device = 'mouse' | 'touch' | 'keys';

/** How far off a target a pointer may be, in screen pixels. */
const AIM = { mouse: 9, touch: 22, keys: 0 };
/** In a lower view, the inspector would hide too much to open by itself after each drop. */
const ROOM_FOR_INSPECTOR = 400;

export const targetOf = (hit: Hit): Target =>
  hit.kind === 'part' ? { part: hit.part.id } : { terminal: hit.terminal };

/** The point by which a part is put down with a tap: its leftmost leg, so that the tap names a hole. */
function footOf(part: Part): Point {
  return legsOf(part).toSorted((a, b) => a.x - b.x)[0] ?? centreOf(bodyOf(part));
}

/** What is selected and what is in the hand. Pointers, keys and buttons all work through this. */
export class Editor {
  readonly camera = new Camera();
  selection = $state.raw<Target>();
  device = $state<Device>('mouse');
  /** On the screen, so that what is carried stays under it while the view moves. */
  pointer = $state.raw<Point>();
  /** The hand is emptied by a tap or by Enter, and not by the end of a drag. */
  tapToDrop = $state(false);
  /** For screen readers. */
  announcement = $state('');
  /** Someone has worked on this picture by hand, so it must not move under them. */
  hasBuilt = false;
  #grip = $state.raw<Grip>();

  readonly #host: () => Host;
  readonly bench = $derived.by(() => this.#host().bench);
  readonly readonly = $derived.by(() => this.#host().readonly);
  #lastScene = sceneOf({ parts: [] });
  readonly scene = $derived((this.#lastScene = nextScene(this.#lastScene, this.bench)));
  readonly nets = $derived(netsOf(this.bench));
  readonly reach = $derived(Math.min(3 * PITCH, Math.max(HOLE_REACH, AIM[this.device] / this.camera.zoom)));
  readonly at = $derived(this.pointer && this.camera.toBench(this.pointer));
  readonly plan = $derived(this.#grip && this.at && planOf(this.scene, this.#grip, this.at, this.reach));
  readonly shown = $derived(this.plan ? sceneOf(this.plan.bench, this.scene) : this.scene);
  readonly hover = $derived(this.device === 'mouse' && !this.#grip && this.at ? this.hitAt(this.at) : undefined);
  readonly selected = $derived(
    this.selection && 'part' in this.selection ? findPart(this.bench, this.selection.part) : undefined,
  );

  constructor(host: () => Host) {
    this.#host = host;
  }

  get host(): Host {
    return this.#host();
  }

  get grip(): Grip | undefined {
    return this.#grip;
  }

  hitAt(point: Point): Hit | undefined {
    return pick(this.scene, point, this.reach);
  }

  /** Undefined commands are a move for which there was no room. */
  edit(commands: Command[] | undefined): boolean {
    if (this.readonly) return false;
    if (!commands) toast(t('hold.taken'), { tone: 'warning' });
    const said = commands && makeEdit(this.bench, commands, this.host.onedit);
    if (said) this.announcement = said;
    return said !== undefined;
  }

  hold(grip: Grip, tapToDrop: boolean): void {
    this.#grip = grip;
    this.tapToDrop = tapToDrop;
    this.hasBuilt = true;
  }

  /** Takes a part off the shelf, or a copy of one. */
  holdNew(kind: PartKind, tapToDrop: boolean, rotate = 0): void {
    const part = newPart(this.bench, kind);
    const anchor = tapToDrop ? footOf(part) : centreOf(bodyOf(part));
    this.selection = undefined;
    this.hold(
      isJumper(part) ? { kind: 'wire', part, from: undefined } : { kind: 'part', part, rotate, anchor },
      tapToDrop,
    );
    if (tapToDrop) this.#startAt(this.camera.toBench(this.camera.middle));
  }

  /** Picks up a part, or one lead of it, to be put down with a tap. */
  lift(part: Part, pin?: string): void {
    const anchor = footOf(part);
    this.hold(pin ? { kind: 'lead', part, pin } : { kind: 'part', part, rotate: part.rotate, anchor }, true);
    this.#startAt((pin && terminalPosition(this.bench, `${part.id}:${pin}`)) || toBench(part, anchor));
  }

  /** False if nothing more fits there. */
  startWire(terminal: Terminal, tapToDrop: boolean): boolean {
    const from = roomAt(this.bench, terminal);
    if (from) this.hold({ kind: 'wire', part: newPart(this.bench, { type: 'jumper', attrs: {} }), from }, tapToDrop);
    return from !== undefined;
  }

  turnHeld(): void {
    if (this.#grip?.kind === 'part') this.#grip = { ...this.#grip, rotate: (this.#grip.rotate + 90) % 360 };
  }

  /** Moves the keyboard's cursor to a point of the bench. */
  pointAt(point: Point): void {
    this.camera.reveal(point);
    this.pointer = this.camera.toScreen(point);
  }

  drop(): void {
    const [grip, plan] = [this.#grip, this.plan];
    if (!grip || !plan) return this.release();

    const [target] = plan.targets;
    if (grip.kind === 'wire' && !grip.from && target) return this.hold({ ...grip, from: target }, true);
    if (plan.blocked.length > 0) {
      this.edit(undefined);
      if (this.tapToDrop) return;
    }
    this.release();
    if (plan.commands.length === 0 || !this.edit(plan.commands)) return;
    const isCramped = this.device === 'touch' && this.camera.height < ROOM_FOR_INSPECTOR;
    this.selection = isCramped ? undefined : { part: grip.part.id };
  }

  release(): void {
    this.#grip = undefined;
    this.tapToDrop = false;
    if (this.device !== 'mouse') this.pointer = undefined;
  }

  /** The keyboard has no pointer of its own, so its cursor starts on what it holds. */
  #startAt(point: Point): void {
    if (this.device === 'keys') this.pointAt(point);
    else this.pointer = undefined;
  }
}
