import { chipOf, datasheetOf, type Part, partDefinition, splitTerminal, type Terminal } from '@benchroom/circuit';
import type { LinkNeed } from '@benchroom/protocol/lesson-format';
import { isBoard, type Network } from './network';

/** A student's part in a lesson's role. */
export interface Casting {
  part: Part;
  /** Each of these two legs plays the other's part. */
  swapped?: [string, string];
  /** The part sits between the supply and its pin where the lesson has it between the pin and ground. */
  mirrored?: boolean;
}

export type Binding = ReadonlyMap<string, Casting>;

/** Whether a part does the job of a kit's type: a Nano for an Uno, or a small button for a large one. */
export function standsFor(part: Part, type: string): boolean {
  const [own, wanted] = [part.type, type].map((each) => partDefinition(each)?.physics);
  if (!own || !wanted) return part.type === type;
  return own.chip ? own.chip.language === wanted.chip?.language : own === wanted;
}

/** Every way in which a part could play a role. The plain one is first. */
export function castingsOf(part: Part, network: Network): Casting[] {
  const [path, another] = datasheetOf(part)?.paths ?? [];
  if (!path || another) return [{ part }];

  const swapped: [string, string] = [path.from, path.to];
  if (!path.polarised) return [{ part }, { part, swapped }];
  const { nets } = network.reach(`${part.id}:${path.from}`);
  const onSupply = network.bench.parts.some(
    (board) => isBoard(board) && nets.has(network.netOf(`${board.id}:${chipOf(board)?.supply}`)),
  );
  return onSupply ? [{ part }, { part, swapped, mirrored: true }] : [{ part }];
}

/** The student's terminal for a lesson's `role:pin`. */
function terminalFor(binding: Binding, end: string, mirrored = false): Terminal | undefined {
  const [role, pin] = splitTerminal(end);
  const casting = binding.get(role);
  if (!casting) return undefined;

  const { part, swapped = [] } = casting;
  const chip = mirrored ? chipOf(part) : undefined;
  if (chip && pin.startsWith('GND')) return `${part.id}:${chip.supply}`;
  if (pin === chip?.supply) return `${part.id}:${chip.ground}`;
  const [first, second] = swapped;
  return `${part.id}:${pin === first ? second : pin === second ? first : pin}`;
}

/** The ends of a link on the student's bench. The lesson's own choice is the first target. */
export function endsOf(link: LinkNeed, binding: Binding): { from: Terminal; targets: Terminal[] } | undefined {
  const from = terminalFor(binding, link.from);
  const mirrored = binding.get(splitTerminal(link.from)[0])?.mirrored;
  const targets = [link.to, ...link.or].flatMap((end) => terminalFor(binding, end, mirrored) ?? []);
  return from && targets.length > 0 ? { from, targets } : undefined;
}
