import {
  type ArgumentsHost,
  type CallHandler,
  Catch,
  type ExceptionFilter,
  HttpException,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import type { Request, Response } from 'express';
import { map, type Observable } from 'rxjs';
import { challengeOf } from '../oauth/discovery';
import { asRefused, refuse } from './refused';
import { localeOf } from './request';

/** Every fault of a route leaves as a refusal in the caller's language. */
@Catch()
export class RefusalFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<Request>();
    const response = host.switchToHttp().getResponse<Response>();
    // The router's own errors: no such route, or a path that cannot be decoded.
    const unrouted = error instanceof HttpException || error instanceof URIError;
    const refused = unrouted ? refuse('not_found') : asRefused(error);
    response.locals.refused = refused.label;
    if (response.headersSent) return void response.end();
    const origin = response.locals.origin as string | undefined;
    if (refused.status === 401 && origin) response.setHeader('WWW-Authenticate', challengeOf(request, origin));
    response.status(refused.status).json(refused.in(localeOf(request)));
  }
}

/** Every reply is a JSON object, also when there is nothing to say. */
@Injectable()
export class EmptyReply implements NestInterceptor {
  intercept(_context: unknown, next: CallHandler<unknown>): Observable<unknown> {
    return next.handle().pipe(map((reply) => reply ?? {}));
  }
}
