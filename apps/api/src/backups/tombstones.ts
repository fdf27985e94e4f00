import { hashToken } from '../access/secrets';
import type { Database } from '../storage/database';

export const TOMBSTONE = 'gone:';

/**
 * Notes that these people, classes or class codes were ended on purpose, so that a restore can tell them from ones
 * that were lost. Only a hash is kept.
 */
export const bury = (database: Database, ids: readonly string[]) =>
  database.setting.createMany({
    data: ids.map((id) => ({ key: TOMBSTONE + hashToken(id), value: '' })),
    skipDuplicates: true,
  });

/** SQL that is true if a column's value was buried. */
export const isBuried = (column: string) =>
  `EXISTS (SELECT FROM "Setting" WHERE key = '${TOMBSTONE}' || encode(sha256(convert_to(${column}, 'UTF8')), 'hex'))`;
