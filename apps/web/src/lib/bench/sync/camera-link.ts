import { type ClientEvents, isRefusal, type Refusal, type ServerEvents } from '@benchroom/protocol';
import type { Socket } from 'socket.io-client';

/** Tells the server whether this tab's camera is shared. An offer lasts as long as the connection. */
export class CameraLink {
  constructor(
    private readonly socket: Socket<ServerEvents, ClientEvents>,
    private readonly benchId: string,
  ) {}

  /** `ended` hears if the server refuses the offer or ends it. Returns the function that withdraws it. */
  offer(ended: (refusal?: Refusal) => void): () => void {
    const { socket, benchId } = this;
    let withdrawn = false;
    let viewId: string | undefined;
    const hear = (id: string) => id === viewId && ended();
    socket.on('camera:ended', hear);
    socket.emit('camera:on', { benchId }, (reply) => {
      if (!isRefusal(reply)) viewId = reply.viewId;
      else if (!withdrawn) ended(reply);
    });
    return () => {
      withdrawn = true;
      socket.off('camera:ended', hear);
      if (socket.connected) socket.emit('camera:off', { benchId });
    };
  }
}
