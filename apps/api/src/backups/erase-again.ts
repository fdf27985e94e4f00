import { readStored, storedForm } from '../benches/bench-log';
import { rowsOf, type Sql } from '../storage/sql';
import { isBuried, MENTIONED, WITH_NAME } from './tombstones';

const ERASED = '(SELECT id FROM erased)';

/** A snapshot repeats the note of a raised hand. */
async function lowerHands(sql: Sql): Promise<void> {
  const benches = await rowsOf<{ id: string; snapshot: string }>(
    sql,
    `SELECT id, snapshot FROM "Bench" b
     WHERE id IN (SELECT "benchId" FROM "Entry" WHERE kind = 'help' AND "actorId" IN ${ERASED})
       AND (SELECT "actorId" FROM "Entry" WHERE "benchId" = b.id AND kind = 'help' AND seq <= b."snapshotSeq"
            ORDER BY seq DESC LIMIT 1) IN ${ERASED}`,
  );
  for (const { id, snapshot } of benches) {
    const lowered = storedForm({ ...readStored(snapshot), help: null });
    await sql.query('UPDATE "Bench" SET snapshot = $2 WHERE id = $1', [id, lowered]);
  }
}

/** Does to a backup's rows what `Erasure` did to the live ones, for each person and class that was buried. */
export async function eraseAgain(sql: Sql): Promise<void> {
  const passesOn = `"ownerId" IN ${ERASED} AND "partnerId" NOT IN ${ERASED} AND "partnerId" IS NOT NULL`;
  await sql.exec(`
    DELETE FROM "Class" WHERE ${isBuried('id')};
    CREATE TEMPORARY TABLE erased ON COMMIT DROP AS SELECT id FROM "Person" WHERE ${isBuried('id')};
    INSERT INTO "Setting" (key, value)
      SELECT '${MENTIONED}' || gen_random_uuid(), json_build_object('classId', "classId", 'names', array_agg(name))::text
      FROM "Person" WHERE kind = 'student' AND ${isBuried('id', WITH_NAME)} GROUP BY "classId", coalesce("mergedIntoId", id);
    -- A partner keeps the pair's work, without the links and agents that were let into it.
    DELETE FROM "Share" WHERE "benchId" IN (SELECT id FROM "Bench" WHERE ${passesOn});
    DELETE FROM "Grant" WHERE "benchId" IN (SELECT id FROM "Bench" WHERE ${passesOn});
    UPDATE "Bench" SET "ownerId" = "partnerId", "partnerId" = NULL WHERE ${passesOn};
    UPDATE "Person" SET "currentBenchId" = NULL
      WHERE "currentBenchId" IN (SELECT id FROM "Bench" WHERE "ownerId" IN ${ERASED});
    DELETE FROM "Person" WHERE id IN ${ERASED}`);
  await lowerHands(sql);
  await sql.query(`UPDATE "Entry" SET body = $1 WHERE kind = 'help' AND "actorId" IN ${ERASED}`, [
    storedForm({ note: '' }),
  ]);
}
