import { color } from './attrs';
import type { PartDefinition } from './definition';
import { createShape, pinRow, PITCH } from './shape';

const SHAPE = createShape(5 * PITCH, 0, pinRow('leg', ['1', '2'], 0, 0, 5 * PITCH));

/** Its own position matters only for an end that is loose. */
export const jumper: PartDefinition = {
  type: 'jumper',
  category: 'jumper',
  shelf: 'basics',
  idPrefix: 'w',
  attrs: { color: color('green', 'red', 'black', 'blue', 'yellow', 'orange', 'white', 'purple', 'brown', 'gray') },
  shape: () => SHAPE,
};
