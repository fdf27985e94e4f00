// The peer, as a process of its own. It stores every edit in one of two ways, each with one prepared statement.
import { Server } from '@hocuspocus/server';
import pg from 'pg';
import * as Y from 'yjs';

const [connectionString, way] = process.argv.slice(2);
const pool = new pg.Pool({ connectionString });
const query = (name, text, ...values) => pool.query({ name, text, values });

const WAYS = {
  // What its Database extension does, with no delay.
  documents: {
    debounce: 0,
    onStoreDocument: ({ documentName, document }) =>
      query('store', 'UPDATE documents SET state = $2 WHERE name = $1', documentName, Y.encodeStateAsUpdate(document)),
  },
  updates: {
    debounce: 0,
    onChange: ({ documentName, update }) =>
      query('append', 'INSERT INTO updates (name, state) VALUES ($1, $2)', documentName, update),
  },
};

const server = new Server({
  address: '127.0.0.1',
  port: 0,
  quiet: true,
  async onAuthenticate({ token, connectionConfig }) {
    connectionConfig.readOnly = token !== 'student';
  },
  async onLoadDocument({ documentName, document }) {
    const { rows } = await query('load', 'SELECT state FROM documents WHERE name = $1', documentName);
    Y.applyUpdate(document, rows[0].state);
  },
  ...WAYS[way],
});
await server.listen();
console.log(`port ${server.address.port}`);
