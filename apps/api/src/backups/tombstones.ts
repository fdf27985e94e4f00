import { hashToken } from '../access/secrets';
import type { Database } from '../storage/database';

export const TOMBSTONE = 'gone:';
/** The value of a tombstone whose student's name was written over in classmates' work too. */
export const WITH_NAME = 'name';

/** Begins the key of a setting that holds a `Mentioned`, from a restore until a server has done that again. */
export const MENTIONED = 'mentioned:';
export interface Mentioned {
  classId: string;
  names: string[];
}

/**
 * Notes that these people, classes or class codes were ended on purpose, so that a restore can tell them from ones
 * that were lost. Only a hash is kept.
 */
export const bury = (database: Database, ids: readonly string[], value = '') =>
  database.setting.createMany({
    data: ids.map((id) => ({ key: TOMBSTONE + hashToken(id), value })),
    skipDuplicates: true,
  });

/** SQL that is true if a column's value was buried. */
export const isBuried = (column: string, value?: typeof WITH_NAME) =>
  `EXISTS (SELECT FROM "Setting" WHERE key = '${TOMBSTONE}' || encode(sha256(convert_to(${column}, 'UTF8')), 'hex')
     ${value ? `AND value = '${value}'` : ''})`;
