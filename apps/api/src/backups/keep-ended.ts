// A restore takes work back in time, but must not undo an erasure or a revocation. The replaced database may also be
// the older of the two, so nothing here lets in what the backup would not: a session, link or token stays only if both
// have it, and of two passwords the later counts. Whoever the replaced database never knew is left as in the backup.
import { rowsOf, type Sql } from '../storage/sql';
import { eraseAgain } from './erase-again';
import { isBuried, TOMBSTONE } from './tombstones';

/** Each becomes the temporary table `was_NAME`. */
const NOTED = {
  tombstone: `SELECT key, value FROM "Setting" WHERE starts_with(key, '${TOMBSTONE}')`,
  class: 'SELECT id, code FROM "Class"',
  person: `SELECT id, "classId", kind::text, "grantId", "removedAt", "mergedIntoId", "personalCodeHash",
    "personalCodeExpiresAt" FROM "Person"`,
  user: 'SELECT id FROM "User"',
  account: 'SELECT id, password, "updatedAt" FROM "Account"',
  bench: 'SELECT id FROM "Bench"',
  grant: 'SELECT id FROM "Grant"',
  tutor: 'SELECT "classId", kind, url, key FROM "Tutor"',
  secret: `SELECT token AS hash FROM "Session" UNION ALL SELECT "tokenHash" FROM "StudentSession"
    UNION ALL SELECT "tokenHash" FROM "Share" UNION ALL SELECT "tokenHash" FROM "Invitation"
    UNION ALL SELECT hash FROM "GrantSecret" WHERE "spentAt" IS NULL`,
};

const dropRevoked = (table: string, hash: string, owner: string, owners: keyof typeof NOTED) =>
  `DELETE FROM "${table}" t WHERE EXISTS (SELECT FROM was_${owners} WHERE id = t."${owner}")
     AND NOT EXISTS (SELECT FROM was_secret was WHERE was.hash = t."${hash}")`;

/** A class whose remaining teachers all came after the backup keeps the ones that it had. */
const LEAVES_A_TEACHER = `(p.kind <> 'teacher' OR EXISTS (
  SELECT FROM "Person" other JOIN was_person stays USING (id) WHERE other."classId" = p."classId"
    AND other.kind = 'teacher' AND stays.kind = 'teacher' AND other."removedAt" IS NULL AND stays."removedAt" IS NULL))`;

const REVOKE_AGAIN = [
  dropRevoked('Session', 'token', 'userId', 'user'),
  dropRevoked('StudentSession', 'tokenHash', 'personId', 'person'),
  dropRevoked('Share', 'tokenHash', 'benchId', 'bench'),
  dropRevoked('Invitation', 'tokenHash', 'invitedById', 'user'),
  `${dropRevoked('GrantSecret', 'hash', 'grantId', 'grant')} AND t."spentAt" IS NULL`,
  `UPDATE "Person" p SET "grantId" = NULL FROM was_person was WHERE was.id = p.id AND p."grantId" IS NOT NULL
     AND NOT EXISTS (SELECT FROM was_person WHERE "classId" = p."classId" AND "grantId" = p."grantId")`,
  `UPDATE "Account" a SET password = was.password, "updatedAt" = was."updatedAt" FROM was_account was
   WHERE was.id = a.id AND was."updatedAt" > a."updatedAt"`,
  `UPDATE "Person" p SET "personalCodeHash" = was."personalCodeHash", "personalCodeExpiresAt" = was."personalCodeExpiresAt"
   FROM was_person was WHERE was.id = p.id AND p."personalCodeHash" IS DISTINCT FROM was."personalCodeHash"
     AND coalesce(was."personalCodeExpiresAt" > p."personalCodeExpiresAt", true)`,
  `UPDATE "Person" p SET "removedAt" = was."removedAt" FROM was_person was WHERE was.id = p.id
     AND p."removedAt" IS NULL AND was."removedAt" IS NOT NULL AND was."mergedIntoId" IS NULL AND ${LEAVES_A_TEACHER}`,
  `UPDATE "Person" p SET kind = 'assistant' FROM was_person was
   WHERE was.id = p.id AND p.kind = 'teacher' AND was.kind = 'assistant' AND ${LEAVES_A_TEACHER}`,
  `UPDATE "Class" c SET code = was.code FROM was_class was
   WHERE was.id = c.id AND ${isBuried('c.code')} AND NOT EXISTS (SELECT FROM "Class" WHERE code = was.code)`,
  // No backup holds a tutor's key, so it is kept for as long as it goes to the same provider.
  `UPDATE "Tutor" t SET key = was.key FROM was_tutor was
   WHERE (was."classId", was.kind, was.url) = (t."classId", t.kind, t.url)`,
];

const UNUSED_GRANTS = `DELETE FROM "Grant" g WHERE "actsForId" IS NULL
  AND NOT EXISTS (SELECT FROM "Person" WHERE "grantId" = g.id)`;

/** Before a load, in its transaction. False if the database is of a release whose tables this one cannot read. */
export async function noteEnded(sql: Sql): Promise<boolean> {
  const tables = Object.entries(NOTED).map(
    ([name, query]) => `CREATE TEMPORARY TABLE was_${name} ON COMMIT DROP AS ${query}; ANALYZE was_${name}`,
  );
  await sql.exec('SAVEPOINT noting');
  return sql.exec(tables.join(';')).then(
    () => true,
    () => sql.exec('ROLLBACK TO noting').then(() => false),
  );
}

/** After the load, ends again what `noteEnded` found ended. Gives how many students and classes stay erased. */
export async function keepEnded(sql: Sql) {
  // The planner knows nothing yet of the tables that were just loaded.
  await sql.exec(`INSERT INTO "Setting" SELECT * FROM was_tombstone ON CONFLICT DO NOTHING;
    ANALYZE "Setting", "Class", "Person", "Bench", "StudentSession"`);
  const [erased = { students: 0, classes: 0 }] = await rowsOf<{ students: number; classes: number }>(
    sql,
    `SELECT (SELECT count(*) FROM "Class" WHERE ${isBuried('id')})::int AS classes,
       (SELECT count(*) FROM "Person" WHERE kind = 'student' AND "mergedIntoId" IS NULL AND ${isBuried('id')})::int AS students`,
  );
  await eraseAgain(sql);
  await sql.exec([...REVOKE_AGAIN, UNUSED_GRANTS].join(';'));
  return erased;
}
