import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';

/** The same input gives the same result, so results are kept under the `contentKey` of their input. */
export const resultCache = <Result extends object>() =>
  new LRUCache<string, Result>({ maxSize: 2 ** 25, sizeCalculation: (result) => JSON.stringify(result).length });

export const contentKey = (content: unknown[]) => hash('sha256', JSON.stringify(content));
