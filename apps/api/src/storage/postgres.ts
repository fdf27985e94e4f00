import pg from 'pg';
import { StartError } from '../starting/start-error';
import type { Connection, Sql } from './sql';

/** Without keep-alive, a query to a machine that has vanished would wait for ever. */
export const postgresOptions = (connectionString: string) => ({
  connectionString,
  connectionTimeoutMillis: 5000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
});

export async function connectPostgres(url: string): Promise<Connection> {
  const client = new pg.Client(postgresOptions(url));
  // A lost connection fails the next query.
  client.on('error', () => {});
  await client.connect().catch((error: Error & { code?: string }) => {
    throw new StartError('database_unreachable', { cause: error.message || (error.code ?? '') });
  });
  const sql: Sql = { exec: (text) => client.query(text), query: (text, values) => client.query(text, values) };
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
