import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request, Response } from 'express';
import { Settings } from '../settings';
import { checkUnarchived, isServedInArchive } from '../people/archive';
import { Signals } from '../signals';
import { Access } from './access.service';
import { announcedBytes, readInput } from './bodies';
import { rateKey } from './caller';
import { Doorman } from './doorman';
import { Doors } from './doors';
import { ownOrigin } from './host';
import { Rates, weightOf } from './rates';
import { refuse, Refused } from './refused';
import { checkOrigin, isSafeForToken } from './request';
import { ROUTE, type RouteRule } from './route';

/** The door of every HTTP route. A body is read only after its sender has been let in. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly doorman: Doorman,
    private readonly doors: Doors,
    private readonly access: Access,
    private readonly rates: Rates,
    private readonly settings: Settings,
    private readonly signals: Signals,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const route = this.reflector.get<RouteRule | undefined>(ROUTE, context.getHandler());
    if (!route) throw refuse('forbidden');
    const request = context.switchToHttp().getRequest<Request>();
    const response = context.switchToHttp().getResponse<Response>();
    response.setHeader('Cache-Control', 'no-store');
    checkOrigin(request);
    // A picture or a link on another port's page is fetched with the cookies, and names no origin.
    if (route.rule !== 'public' && /^(same|cross)-site$/.test(request.get('sec-fetch-site') ?? ''))
      throw refuse('foreign_origin');
    if (!route.endpoint) response.locals.origin = ownOrigin(request, this.settings.publicUrl);
    await this.admit(route, request, response).catch((error: unknown) => {
      if (route.rule === 'agent' && error instanceof Refused)
        this.signals.emit('turnedAway', error.label, this.doorman.keyOf(request, 'token'));
      throw error;
    });
    return true;
  }

  private async admit(route: RouteRule, request: Request, response: Response): Promise<void> {
    const door = route.endpoint ?? (request.route as { path: string }).path;
    const caller = await this.doorman.identify(request, route.endpoint ? 'cookie' : 'token', door);
    if (route.rule === 'agent' && !isSafeForToken(request)) throw refuse('insecure_token');
    if (caller.kind !== 'nobody') {
      this.rates.take('traffic', rateKey(caller), weightOf(announcedBytes(request)));
      this.doors.holdCall(rateKey(caller), request, response);
    }
    const who = await this.access.admit(caller, route.rule, request.params);
    if ('class' in who && route.endpoint && !isServedInArchive(route.endpoint)) checkUnarchived(who.class);
    response.locals.who = who;
    if (route.endpoint && !route.endpoint.takesBytes)
      response.locals.input = await readInput(route.endpoint, route.rule === 'public', response);
  }
}
