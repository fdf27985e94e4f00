import { DeviceError } from '@benchroom/device';
import { type Board, LIMITS, type TabInput } from '@benchroom/protocol';
import type { TabAnswers } from '$lib/bench/sync/tab-answers';
import { offering } from './offering';
import type { SketchBoard } from './sketch-board.svelte';

const MOST = LIMITS.tab.serialText;

function describe({ desk, baud, progress, sketch }: SketchBoard): Board {
  const { id, port } = desk.connected;
  return { id, usb: port.usb.name, baud, uploading: progress !== undefined, sketch };
}

/** The student's monitor goes on showing everything meanwhile. */
async function overhear(board: SketchBoard, { listenMs, send, baud }: TabInput<'serial'>, signal: AbortSignal) {
  if (board.progress) throw new DeviceError('board_busy');
  if (baud) await board.setBaud(baud, signal);
  board.flush();
  const earlier = board.serial.slice(-MOST);
  const decoder = new TextDecoder();
  let printed = '';
  const stop = board.desk.listen((bytes) => {
    if (printed.length <= MOST) printed += decoder.decode(bytes, { stream: true }).replaceAll('\r', '');
  });
  try {
    if (send !== undefined) await board.send(send, signal);
    await new Promise((resolve) => {
      setTimeout(resolve, listenMs);
      signal.addEventListener('abort', resolve);
    });
  } finally {
    stop();
  }
  return { baud: board.baud, earlier, printed: printed.slice(0, MOST), cut: printed.length > MOST };
}

/** Lets the server reach the board through this tab. Returns the function that ends it. */
export function offerBoard(answers: TabAnswers, board: SketchBoard): () => void {
  const { offer, withdraw } = offering(answers, board.desk);
  offer('board', async () => describe(board));
  offer('upload', async ({ hex, baud }, signal) => {
    await board.upload({ hex, baud }, signal);
    return describe(board);
  });
  offer('serial', (input, signal) => overhear(board, input, signal));
  return withdraw;
}
