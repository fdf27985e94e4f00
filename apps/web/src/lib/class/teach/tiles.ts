import type { Dashboard, Tile } from '@benchroom/protocol';

/** An update holds only the tiles that changed. */
export function merge(dashboard: Dashboard, update: Dashboard): Dashboard {
  const tiles = new Map([...dashboard.tiles, ...update.tiles].map((tile) => [tile.student.id, tile]));
  for (const id of update.gone ?? []) tiles.delete(id);
  return { ...update, tiles: [...tiles.values()] };
}

export const needsTeacher = ({ state }: Tile) => state === 'help' || state === 'stuck';
