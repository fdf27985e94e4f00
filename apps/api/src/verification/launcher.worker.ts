import { setMaxListeners } from 'node:events';
import { supervise } from '@benchroom/toolchain/supervise';
import type { Answer, Order } from './launcher';

// A server that ends, even by kill -9, takes its builds with it.
const orphaned = new AbortController();
setMaxListeners(0, orphaned.signal);
process.on('disconnect', () => orphaned.abort());
// Ctrl-C reaches the whole group, and the server may still be draining.
process.on('SIGINT', () => {}).on('SIGTERM', () => {});

const answer = (message: Answer) => process.connected && process.send?.(message);

process.on('message', ({ id, run }: Order) => {
  supervise(run, orphaned.signal).then(
    (ending) => answer({ id, ending }),
    (error: Error) => answer({ id, error }),
  );
});
