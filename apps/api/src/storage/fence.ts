// On PostgreSQL, every statement that writes first locks its server's row. Deleting that row waits for the writes that
// are under way and fails all later ones, whichever service makes them and whatever its process believes.
import { Prisma } from './generated/client';
import { quoted, rowsOf, type Sql } from './sql';

const EPOCH = 'benchroom.epoch';
const SESSION = 'benchroom ';

/** Makes a session part of a server's epoch. One that has none, such as a command's, is not fenced. */
export const enterEpoch = (sql: Pick<Sql, 'query'>, epoch: string) =>
  sql.query(`SELECT set_config('${EPOCH}', $1, false), set_config('application_name', $2, false)`, [
    epoch,
    SESSION + epoch,
  ]);

/** SQL that is true of a row of `pg_stat_activity` if its session belongs to this epoch. */
export const isSessionOf = (epoch: string) =>
  `datname = current_database() AND application_name = '${SESSION}' || ${epoch}`;

/** A key share does not hold up the row's renewal. */
const CHECK = `
  CREATE OR REPLACE FUNCTION benchroom_fence() RETURNS trigger LANGUAGE plpgsql AS $$
  DECLARE mine text := current_setting('${EPOCH}', true);
  BEGIN
    IF mine <> '' THEN
      PERFORM FROM "Server" WHERE id = mine FOR KEY SHARE;
      IF NOT FOUND THEN RAISE 'This server has lost its classes'; END IF;
    END IF;
    RETURN NULL;
  END $$`;

const UNFENCED = `
  SELECT name FROM json_array_elements_text($1) AS name, to_regclass(quote_ident(name)) AS relation
  WHERE relation IS NOT NULL AND NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = relation AND tgname = 'fence')`;

/** In the transaction that migrates. It is no migration, so that a new table needs no code and the embedded database pays nothing. */
export async function raiseFence(sql: Sql): Promise<void> {
  await sql.exec(CHECK);
  const tables = Object.values(Prisma.ModelName).filter((name) => name !== 'Server');
  for (const { name } of await rowsOf<{ name: string }>(sql, UNFENCED, JSON.stringify(tables)))
    await sql.exec(
      `CREATE TRIGGER fence BEFORE INSERT OR UPDATE OR DELETE ON ${quoted(name)} EXECUTE FUNCTION benchroom_fence()`,
    );
}
