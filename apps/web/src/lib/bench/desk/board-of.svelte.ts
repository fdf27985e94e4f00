import { untrack } from 'svelte';
import { offerBoard } from './answers';
import { openDesk, perPage } from './open-desk.svelte';
import { SketchBoard } from './sketch-board.svelte';

/** The page's board. It stays connected while its panel is shut, until the student leaves the bench. */
export const boardOf = perPage((page) => {
  const board: SketchBoard = new SketchBoard(openDesk(page, 'arduino', () => board.progress !== undefined));
  $effect(() => board.desk.link && offerBoard(page.bench.session.answers, board));
  // An agent's upload may begin while the panel is shut.
  const uploading = $derived(board.progress !== undefined);
  $effect(() => void (uploading && untrack(() => page.panels.show('board'))));
  return board;
});
