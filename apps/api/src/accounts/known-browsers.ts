import { createHmac } from 'node:crypto';
import { LIMITS } from '@benchroom/protocol';
import { parse } from 'cookie';
import type { Request, Response } from 'express';
import { isEncrypted } from '../access/request';
import { newId, sameSecret } from '../access/secrets';

const COOKIE = 'benchroom.browser';

/** Sealed with the stored hash of the password, so it speaks for one account and ends with that password. */
const sealed = (id: string, passwordHash: string) =>
  `${id}.${createHmac('sha256', passwordHash).update(id).digest('base64url')}`;

/**
 * The id of a browser from which this account has signed in before. It grants nothing but wrong guesses of its own, so
 * a student at the school's address cannot lock the teacher out.
 */
export function knownBrowser(request: Request, passwordHash: string): string | undefined {
  const value = parse(request.headers.cookie ?? '')[COOKIE] ?? '';
  const [id = ''] = value.split('.');
  return sameSecret(value, sealed(id, passwordHash)) ? id : undefined;
}

export function rememberBrowser(response: Response, passwordHash: string): void {
  response.cookie(COOKIE, sealed(newId(), passwordHash), {
    httpOnly: true,
    sameSite: 'strict',
    secure: isEncrypted(response.req),
    maxAge: LIMITS.lifetime.knownBrowser,
  });
}
