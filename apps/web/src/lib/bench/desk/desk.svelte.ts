/// <reference types="w3c-web-serial" />
import type { CodeLanguage } from '@benchroom/circuit';
import { DeviceError, Port, USB_FILTERS } from '@benchroom/device';
import type { Refusal } from '@benchroom/protocol';
import { t } from './messages';
import { problemOf } from './problems';

/** Why this browser cannot reach a board, if it cannot. */
export function obstacle(): 'insecure' | 'browser' | undefined {
  if (!('serial' in navigator)) return isSecureContext ? 'browser' : 'insecure';
}

/** This tab's connection to a real board, whatever runs on it. */
export class Desk {
  /** Its id is new each time, so that nothing meant for one board reaches the next. */
  link = $state.raw<{ id: string; port: Port }>();
  connecting = $state(false);
  problem = $state.raw<Refusal>();
  #listeners: ((bytes: Uint8Array) => void)[] = [];
  #left = false;

  constructor(private readonly language: CodeLanguage) {}

  get connected(): { id: string; port: Port } {
    if (!this.link) throw new DeviceError('unplugged');
    return this.link;
  }

  explain = (error: unknown): Refusal => problemOf(error, this.language === 'python');

  /** Call it from a press: only then does the browser show its list of ports. */
  async connect(baud: number, { anyPort = false } = {}): Promise<void> {
    if (this.connecting || this.link) return;
    this.connecting = true;
    this.problem = undefined;
    try {
      const device = await navigator.serial.requestPort({ filters: anyPort ? [] : USB_FILTERS });
      const port = await Port.open(device, baud, {
        output: (bytes) => this.#listeners.forEach((listener) => listener(bytes)),
        lost: (error) => {
          this.link = undefined;
          this.problem = this.explain(error);
        },
      });
      if (this.#left) await port.close();
      else this.link = { id: crypto.randomUUID(), port };
    } catch (error) {
      const refused = error instanceof DOMException && (error.name === 'NotFoundError' ? 'none_chosen' : 'blocked');
      this.problem = refused ? { refused, message: t(`problem.${refused}`) } : this.explain(error);
    } finally {
      this.connecting = false;
    }
  }

  async disconnect(): Promise<void> {
    const { link } = this;
    this.link = this.problem = undefined;
    await link?.port.close();
  }

  /** Hears what the board sends while no job owns the port. Returns the function that stops it. */
  listen(listener: (bytes: Uint8Array) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  leave(): void {
    this.#left = true;
    void this.disconnect();
  }
}
