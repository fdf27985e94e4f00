import pg from 'pg';
import { StartError } from '../starting/start-error';
import { enterEpoch } from './fence';
import { type Connection, rowsOf, type Sql } from './sql';

/** A host may have turned this off for speed, and a crash would then lose work that showed as saved. */
const FLUSH_COMMITS = `SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

async function prepareSession(sql: Pick<Sql, 'query'>, epoch?: string): Promise<void> {
  await sql.query(FLUSH_COMMITS);
  if (epoch) await enterEpoch(sql, epoch);
}

/** A server gives its `epoch`, by which its writes are fenced. Without keep-alive, a query to a machine that has vanished would wait for ever. */
export const postgresOptions = (connectionString: string, epoch?: string) => ({
  connectionString,
  connectionTimeoutMillis: 5000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  onConnect: (client: pg.ClientBase): unknown => prepareSession(client, epoch),
});

export async function connectPostgres(url: string, epoch?: string): Promise<Connection> {
  const client = new pg.Client(postgresOptions(url));
  // A lost connection fails the next query.
  client.on('error', () => {});
  await client.connect().catch((error: Error & { code?: string }) => {
    throw new StartError('database_unreachable', { cause: error.message || (error.code ?? '') });
  });
  const sql: Sql = { exec: (text) => client.query(text), query: (text, values) => client.query(text, values) };
  await prepareSession(sql, epoch);
  return {
    ...sql,
    close: () => client.end(),
    async transaction(work) {
      await sql.exec('BEGIN');
      const result = await work(sql).catch(async (error: unknown) => {
        await sql.exec('ROLLBACK').catch(() => {});
        throw error;
      });
      await sql.exec('COMMIT');
      return result;
    },
  };
}

const OLDEST = 15;

/** Refuses a server on which a school would fail later, and less plainly. */
export async function checkPostgres(sql: Sql): Promise<void> {
  const [found] = await rowsOf<{ version: number; encoding: string; may: boolean | null }>(
    sql,
    `SELECT current_setting('server_version_num')::int / 10000 AS version, getdatabaseencoding()::text AS encoding,
       has_schema_privilege(current_schema(), 'CREATE') AS may`,
  );
  if (!found?.may) throw new StartError('database_forbidden');
  const { version, encoding } = found;
  if (version < OLDEST) throw new StartError('database_old', { version });
  // SQL_ASCII keeps whatever bytes it is given.
  if (!['UTF8', 'SQL_ASCII'].includes(encoding)) throw new StartError('database_encoding', { encoding });
}
