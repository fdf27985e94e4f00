import { hash, randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';

/** No vowels, so a code never spells a word, and nothing that looks like something else. */
const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';

export const newId = () => randomBytes(12).toString('hex');
export const newToken = () => randomBytes(32).toString('base64url');

/** A token is too long to guess, so a fast hash is enough. */
export const hashToken = (token: string) => hash('sha256', token);

/** A code for a child to read and type. */
export function newCode(length: number): string {
  return Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

export const tidyCode = (typed: string) =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '');

/** A personal code is short, so its hash is salted and slow. */
export function hashCode(code: string, salt: string): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(tidyCode(code), salt, 32, { N: 4096 }, (error, key) =>
      error ? reject(error) : resolve(key.toString('hex')),
    );
  });
}

export const sameSecret = (a: string, b: string) =>
  timingSafeEqual(Buffer.from(hashToken(a)), Buffer.from(hashToken(b)));
