import type { SerialDevice } from '@benchroom/device';

/** The running board's serial port, in the shape of a real one. Stopping the run is like pulling the cable. */
export class SimulatedPort implements SerialDevice {
  readable: ReadableStream<Uint8Array> | null = null;
  writable: WritableStream<Uint8Array> | null = null;
  #output?: ReadableStreamDefaultController<Uint8Array>;
  #unplugged = false;

  constructor(private readonly send: (bytes: Uint8Array) => void) {}

  getInfo = () => ({});
  setSignals = async () => {};

  async open(): Promise<void> {
    if (this.#unplugged || this.readable) throw new DOMException('The port cannot be opened', 'InvalidStateError');
    this.readable = new ReadableStream({
      start: (controller) => void (this.#output = controller),
      cancel: () => (this.#output = undefined),
    });
    this.writable = new WritableStream({ write: (bytes) => this.send(bytes.slice()) });
  }

  async close(): Promise<void> {
    this.readable = this.writable = null;
    this.#output = undefined;
  }

  /** What the board prints while the port is closed is lost, as on a cable. */
  hear(bytes: Uint8Array): void {
    this.#output?.enqueue(bytes);
  }

  unplug(): void {
    this.#unplugged = true;
    this.#output?.error(new DOMException('The board has been switched off', 'NetworkError'));
    void this.close();
  }
}
