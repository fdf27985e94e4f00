import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { Request, Response } from 'express';
import { RefusalFilter } from '../access/replies';
import { Elsewhere } from './peer';
import { PeerDoor } from './peer-door';

/**
 * Sends a request on to the server that holds its class, however the route came to that class. The holder starts it
 * from the top, so a route must reach its class before it changes anything.
 */
@Catch(Elsewhere)
export class Forwarding implements ExceptionFilter {
  constructor(
    private readonly door: PeerDoor,
    private readonly refusals: RefusalFilter,
  ) {}

  catch(elsewhere: Elsewhere, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<Request>();
    const response = host.switchToHttp().getResponse<Response>();
    if (this.door.cameThrough(request) || response.headersSent) return this.refusals.catch(elsewhere, host);
    if (response.closed) return;
    elsewhere.holder.forward(request, response).catch((error: unknown) => {
      // Ending it as usual would make half an answer look whole.
      if (response.headersSent) response.destroy();
      else this.refusals.catch(error, host);
    });
  }
}
