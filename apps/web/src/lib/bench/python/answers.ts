import { DeviceError } from '@benchroom/device';
import { type Board, LIMITS } from '@benchroom/protocol';
import { fromBase64, toBase64 } from 'lib0/buffer';
import { offering } from '$lib/bench/desk/offering';
import type { TabAnswers } from '$lib/bench/sync/tab-answers';
import type { RealBoard } from './real-board.svelte';
import { wellFormed } from './transcript';

const MOST = { ...LIMITS.python, printed: LIMITS.tab.serialText };

/** Lets the server reach the board through this tab. Returns the function that ends it. */
export function offerPython(answers: TabAnswers, board: RealBoard): () => void {
  const { desk, repl } = board;
  const { offer, withdraw } = offering(answers, desk);
  const done = () => ({});

  offer('board', async (): Promise<Board> => {
    const { id, port } = desk.connected;
    const { version = '', machine = '', folders = false } = board.about ?? {};
    const python = { version: version.slice(0, 40), machine: machine.slice(0, 100), folders, running: repl.running };
    return { id, usb: port.usb.name, baud: port.baud, uploading: repl.transfer !== undefined, sketch: null, python };
  });
  offer('history', async () => ({ text: repl.history(MOST.printed) }));
  offer('interrupt', (_, signal) => repl.files(async () => ({}), { signal }));
  offer('snippet', async ({ code, ms }, signal) => {
    const running = repl.connected.snippet(code, { ms, most: MOST.printed, signal });
    const { stdout, stderr, ...rest } = await running.finally(() => repl.revision++);
    const plain = (text: string) => wellFormed(text.replaceAll('\r\n', '\n'));
    return { stdout: plain(stdout), stderr: plain(stderr), ...rest };
  });

  // Nobody has approved these two, so they leave a running program alone.
  offer('listFiles', async ({ path, skip }, signal) => {
    const all = await repl.files((files) => files.list(path), { signal, onlyIfIdle: true });
    return { entries: all.slice(skip, skip + MOST.entries), total: all.length };
  });
  offer('readFile', ({ path }, signal) =>
    repl.files(
      async (files, progress) => {
        if (!(await files.find(path))) return { content: null };
        return { content: toBase64(await files.read(path, { most: MOST.fileBytes, onProgress: progress(path) })) };
      },
      { signal, onlyIfIdle: true },
    ),
  );

  offer('writeFiles', async ({ files: writes, restart }, signal) => {
    await repl.change(
      async (files, progress) => {
        for (const { path, old } of writes)
          if (!(await files.holds(path, old === null ? null : fromBase64(old)))) throw new DeviceError('file_changed');
        for (const { path, content } of writes) await files.write(path, fromBase64(content), progress(path));
      },
      { signal },
    );
    if (restart) await repl.connected.softReset({ signal });
    return {};
  });
  offer('deleteFile', ({ path }, signal) => repl.change((files) => files.remove(path), { signal }).then(done));
  offer('makeFolder', ({ path }, signal) => repl.change((files) => files.makeFolder(path), { signal }).then(done));
  return withdraw;
}
