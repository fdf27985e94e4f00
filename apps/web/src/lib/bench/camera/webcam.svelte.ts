import { LIMITS } from '@benchroom/protocol';
import { untrack } from 'svelte';
import { toast } from '$lib/ui';
import type { OpenBench } from '$lib/bench/workbench/open-bench.svelte';
import { t } from './messages';

/** After a longer break the student may be somewhere else, so sharing does not go on by itself. */
const OFFLINE_MS = 20_000;

type Problem = 'refused' | 'none' | 'busy';
/** By the names of getUserMedia's errors. With any other, the camera is there and would not start. */
const PROBLEMS: Partial<Record<string, Problem>> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'none',
  OverconstrainedError: 'none',
};

const release = (stream?: MediaStream) => stream?.getTracks().forEach((track) => track.stop());

/** The student's camera: off, on for them alone while they aim it, or shared. */
export class Webcam {
  stream = $state.raw<MediaStream>();
  shared = $state(false);
  starting = $state(false);
  problem = $state<Problem>();
  /** The ids of the device's cameras, known once one is on. */
  cameras = $state.raw<string[]>([]);
  readonly allowed = $derived.by(() => {
    const { state, view } = this.bench;
    return state.camera.allowed && state.role === 'owner' && !view.ended && !state.controls.ending;
  });
  /** Tells a start that was called off while the browser was still asking. */
  #turn = 0;

  constructor(private readonly bench: OpenBench) {
    $effect(() => () => this.stop());
    $effect(() => void (this.allowed || untrack(() => this.#cutOff(t('stopped')))));
    $effect(() => {
      if (!this.shared) return;
      if (bench.online) return bench.session.camera.offer((refusal) => this.#cutOff(refusal?.message ?? t('stopped')));
      const timer = setTimeout(() => this.#cutOff(t('stopped.offline')), OFFLINE_MS);
      return () => clearTimeout(timer);
    });
  }

  async start(deviceId?: string): Promise<void> {
    this.stop();
    const turn = this.#turn;
    this.problem = undefined;
    this.starting = true;
    try {
      const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: 'environment' };
      const stream = await navigator.mediaDevices.getUserMedia({ video: { ...which, width: LIMITS.camera.live.side } });
      if (turn !== this.#turn) return release(stream);
      stream.getVideoTracks()[0]?.addEventListener('ended', () => this.#cutOff(t('stopped.lost')));
      this.stream = stream;
      const devices = await navigator.mediaDevices.enumerateDevices();
      this.cameras = devices.filter(({ kind }) => kind === 'videoinput').map((device) => device.deviceId);
    } catch (error) {
      if (turn === this.#turn) this.problem = PROBLEMS[(error as Error).name] ?? 'busy';
    } finally {
      if (turn === this.#turn) this.starting = false;
    }
  }

  startNext(): Promise<void> {
    const current = this.stream?.getVideoTracks()[0]?.getSettings().deviceId ?? '';
    return this.start(this.cameras[(this.cameras.indexOf(current) + 1) % this.cameras.length]);
  }

  stop(): void {
    this.#turn++;
    release(this.stream);
    this.stream = undefined;
    this.shared = false;
    this.starting = false;
  }

  #cutOff(why: string): void {
    if (this.stream) toast(why);
    this.stop();
  }
}
