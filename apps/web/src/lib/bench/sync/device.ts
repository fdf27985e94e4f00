import type { ManagerOptions } from 'socket.io-client';

/** What a session needs of the browser. Tests hand in their own. */
export interface Device {
  origin: string;
  storage: Storage;
  WebSocket: typeof WebSocket;
  socketOptions?: Partial<ManagerOptions>;
}

export const thisDevice = (): Device => ({ origin: location.origin, storage: localStorage, WebSocket });
