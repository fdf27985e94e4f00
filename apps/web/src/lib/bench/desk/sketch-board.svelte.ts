import { DeviceError, nearestBaud, type Port, type Progress, restart, upload, type Uploaded } from '@benchroom/device';
import type { Board } from '@benchroom/protocol';
import { appendSerial } from '$lib/bench/live/serial-log';
import type { Desk } from './desk.svelte';
import { problemOf } from './problems';

const USUAL_BAUD = 9600;
/** A board may send thousands of packets a second. */
const SHOW_EVERY_MS = 50;
/** After a reset the bootloader listens for about this long, and would swallow what is typed. */
const BOOT_MS = 1800;

/** An Uno or a Nano on the desk: uploads, and the serial monitor between them. */
export class SketchBoard {
  baud = $state(USUAL_BAUD);
  serial = $state('');
  progress = $state.raw<Progress>();
  #uploaded = $state.raw<Uploaded & { port: Port }>();
  #unshown = '';
  #booted: Promise<unknown> = Promise.resolve();
  #endBoot?: () => void;
  #stop?: AbortController;

  constructor(readonly desk: Desk) {
    const decoder = new TextDecoder();
    desk.listen((bytes) => {
      this.#endBoot?.();
      if (!this.#unshown) setTimeout(() => this.flush(), SHOW_EVERY_MS);
      this.#unshown += decoder.decode(bytes, { stream: true });
    });
  }

  get on(): boolean {
    return this.desk.link !== undefined && !this.progress;
  }

  /** What was last put on the board that is connected now. */
  get sketch(): Board['sketch'] {
    if (!this.#uploaded || this.#uploaded.port !== this.desk.link?.port) return null;
    const { port, ...sketch } = this.#uploaded;
    return sketch;
  }

  async connect(options?: { anyPort: boolean }): Promise<void> {
    await this.desk.connect(this.baud, options);
    this.#boot();
  }

  /** Writes the firmware, then starts it afresh with the monitor at its baud rate. */
  async upload({ hex, baud }: { hex: string; baud: number | null }, signal?: AbortSignal): Promise<void> {
    const port = this.#port;
    if (this.progress) throw new DeviceError('board_busy');
    const options = { usb: port.usb, likely: this.sketch?.bootloader };
    this.progress = { stage: 'reset', done: 0 };
    this.#uploaded = this.desk.problem = undefined;
    this.#stop = new AbortController();
    const stop = AbortSignal.any([this.#stop.signal, ...(signal ? [signal] : [])]);
    try {
      await port.own(async (line) => {
        const uploaded = await upload(line, hex, { ...options, onProgress: (step) => (this.progress = step) });
        this.baud = baud === null ? this.baud : nearestBaud(baud);
        await line.setBaud(this.baud);
        await restart(line);
        this.serial = this.#unshown = '';
        this.#uploaded = { ...uploaded, port };
      }, stop);
    } catch (error) {
      // A failed upload leaves the port at a bootloader's rate.
      await port.own((line) => line.setBaud(this.baud)).catch(() => {});
      if (this.desk.link?.port === port) this.report(error);
      throw error;
    } finally {
      this.progress = undefined;
      this.#boot();
    }
  }

  stopUpload(): void {
    this.#stop?.abort();
  }

  async setBaud(baud: number, signal?: AbortSignal): Promise<void> {
    await this.#port.own(async (line) => {
      if (baud === this.baud) return;
      this.baud = baud;
      await line.setBaud(baud);
      this.#boot();
    }, signal);
  }

  async send(text: string, signal?: AbortSignal): Promise<void> {
    const port = this.#port;
    await this.#booted;
    await port.type(new TextEncoder().encode(text), signal);
  }

  type(text: string): void {
    this.send(text).catch(this.report);
  }

  /** Shows all that has arrived. */
  flush(): void {
    if (this.#unshown) this.serial = appendSerial(this.serial, this.#unshown);
    this.#unshown = '';
  }

  report = (error: unknown): void => {
    this.desk.problem = problemOf(error);
  };

  get #port(): Port {
    return this.desk.connected.port;
  }

  #boot(): void {
    this.#booted = new Promise<void>((resolve) => {
      this.#endBoot = resolve;
      setTimeout(resolve, BOOT_MS);
    });
  }
}
