import { setImmediate as nextTurn } from 'node:timers/promises';
import { newId } from '../access/secrets';
import { appliedMigrations, LEDGER } from '../storage/migrate';
import { type Connection, quoted, rowsOf, type Sql } from '../storage/sql';
import type { Piece, Table } from './backup-file';

const ROWS_PER_FETCH = 200;

/** A provider's key spends money wherever the file ends up, so it is entered anew after a restore. */
const rowOf = (table: string) => (table === 'Tutor' ? `to_jsonb(t.*) || '{"key": ""}'` : 'row_to_json(t.*)');

/** What running servers agree among themselves. Without its row, one that slept through a restore cannot write. */
const PASSING = ['Server', 'Lease', 'Counter'];

/** From the catalogue, so that a new table or column needs no code. */
export const tablesIn = (sql: Sql) =>
  rowsOf<Table>(
    sql,
    `SELECT relname::text AS name, array_agg(attname::text ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relname <> $1
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
    LEDGER,
  );

/**
 * Every table as it stands at one moment. Held cursors keep that moment after their transaction, so the class's
 * commits go on between fetches, even on the embedded database's one connection.
 */
export async function* dump(connection: Connection): AsyncGenerator<Piece> {
  const prefix = `backup_${newId()}`;
  const at = new Date().toISOString();
  const { migrations, tables } = await connection.transaction(async (sql) => {
    await sql.exec('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ');
    const found = { migrations: await appliedMigrations(sql), tables: await tablesIn(sql) };
    for (const [index, { name }] of found.tables.entries()) {
      await sql.exec(`DECLARE ${prefix}_${index} NO SCROLL CURSOR WITH HOLD FOR
        SELECT (${rowOf(name)})::text AS json FROM ${quoted(name)} t WHERE ${!PASSING.includes(name)}`);
    }
    return found;
  });
  try {
    yield { about: { at, migrations } };
    for (const [index, table] of tables.entries()) {
      yield { table };
      for (;;) {
        const rows = await rowsOf<{ json: string }>(connection, `FETCH ${ROWS_PER_FETCH} FROM ${prefix}_${index}`);
        if (rows.length === 0) break;
        // A break can only be white space inside a json column.
        yield { rows: rows.map(({ json }) => json.replaceAll('\n', ' ')) };
        // The embedded database never yields by itself.
        await nextTurn();
      }
    }
  } finally {
    // They are gone already if the connection was lost.
    await connection.exec(tables.map((_, index) => `CLOSE ${prefix}_${index}`).join(';')).catch(() => {});
  }
}
