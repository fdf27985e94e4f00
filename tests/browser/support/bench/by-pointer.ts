import {
  type Bench,
  findPart,
  ownValue,
  type Part,
  partBounds,
  type PartKind,
  type Point,
  seat,
} from '@benchroom/circuit';
import { centreOf, cornersOf, onlyParts, sceneBounds, sceneOf } from '@benchroom/circuit/scene';
import type { Page } from 'playwright-core';
import { type Hit, HOLE_REACH, pick } from '../../../../apps/web/src/lib/bench/canvas/editing/pick';
import type { Hand } from './hands';
import { type Builder, cameraOf, closestKind, drawnBench, positionOf, stillCamera } from './view';

/** Builds on the picture with a mouse or a finger, by dragging where it can and by tapping twice where it cannot. */
export function pointerBuilder(page: Page, hand: Hand): Builder {
  const stage = page.locator('[data-glass]');
  const inspector = page.locator('[data-inspector]');
  const hitAt = (bench: Bench, point: Point): Hit | undefined => pick(sceneOf(bench), point, HOLE_REACH);

  const areClear = (spots: Point[]) =>
    stage.evaluate((mat, points) => {
      const near = [-1, 1].flatMap((side) => points.map(({ x, y }) => [x + side * 12, y + side * 12] as const));
      return [...points.map(({ x, y }) => [x, y] as const), ...near].every(
        ([x, y]) => document.elementFromPoint(x, y) === mat,
      );
    }, spots);

  /** Moves the view until these points of the bench are in it and under no control, and gives them on the page. */
  async function bring(...points: Point[]): Promise<Point[]> {
    for (let tries = 0; tries < 10; tries++) {
      const spots = points.map((await (tries === 0 ? cameraOf(page) : stillCamera(page))).toPage);
      if (await areClear(spots)) return spots;
      await hand.press(page.locator(`[data-action="${tries === 0 ? 'fit' : 'zoom-out'}"]`));
    }
    throw new Error(`Cannot bring ${JSON.stringify(points)} into view`);
  }

  async function tapAt(point: Point) {
    for (const spot of await bring(point)) await hand.tap(spot);
  }

  async function shelfItem(wanted: PartKind) {
    const items = page.locator('[data-stock]');
    for (const group of [undefined, ...(await page.locator('[data-group]').all())]) {
      if (group) await hand.press(group);
      const kinds = await items.evaluateAll((all) =>
        all.map((item) => JSON.parse(item.getAttribute('data-stock') ?? '') as PartKind),
      );
      const index = closestKind(kinds, wanted);
      if (index >= 0) return items.nth(index);
    }
    throw new Error(`The shelf has no ${wanted.type}`);
  }

  /** Taps a spot where the part lies on top. */
  async function select(id: string) {
    if (await page.locator(`[data-inspector="${id}"]`).isVisible()) return;
    const scene = sceneOf(await drawnBench(page));
    const own = onlyParts(scene, [id]);
    const box = sceneBounds(own);
    if (!box) throw new Error(`${id} is not on the bench`);
    const shares = [0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95];
    const spots = [
      ...own.wires.flatMap((wire) => [wire.to, wire.from]),
      ...shares.flatMap((down) =>
        shares.map((across) => ({ x: box.x + box.width * across, y: box.y + box.height * down })),
      ),
    ];
    const spot = spots.find((point) => {
      const hit = pick(scene, point, 3 * HOLE_REACH);
      return (
        hit && hit.kind !== 'terminal' && hit.part.id === id && (hit.kind === 'part' || hit.part.type === 'jumper')
      );
    });
    await tapAt(spot ?? centreOf(box));
    await page.locator(`[data-inspector="${id}"]`).waitFor();
  }

  async function openMore(id: string) {
    await select(id);
    const more = inspector.locator('[data-action="more"]');
    if ((await more.getAttribute('aria-expanded')) === 'false') await hand.press(more);
  }

  /** An empty spot of the mat. */
  async function freeSpot(): Promise<Point> {
    const box = sceneBounds(sceneOf(await drawnBench(page))) ?? { x: 0, y: 0, width: 0, height: 0 };
    return { x: box.x + box.width / 2, y: box.y - 70 };
  }

  async function place(wanted: Part) {
    const before = await drawnBench(page);
    const upright = { ...wanted, attrs: { ...wanted.attrs, flip: '' } };
    const part = seat(before, upright).blocked.length > 0 ? { ...wanted, ...(await freeSpot()) } : wanted;
    const item = await shelfItem(part);
    const bounds = partBounds(part);
    const [middle = bounds] = await bring(centreOf(bounds), ...cornersOf({ ...bounds, height: bounds.height + 30 }));

    const turns = Math.round(part.rotate / 90);
    if (turns > 0) await hand.press(item);
    for (let turn = 0; turn < turns; turn++) await hand.press(page.locator('[data-action="turn-held"]'));
    if (turns === 0) {
      await item.scrollIntoViewIfNeeded();
      const start = centreOf((await item.boundingBox()) ?? bounds);
      await hand.down(start);
      // Straight away from the shelf, since a swipe along it would scroll it.
      const isBeside = await item.evaluate((button) => getComputedStyle(button).touchAction === 'pan-y');
      await hand.move(isBeside ? { ...start, x: start.x - 40 } : { ...start, y: start.y - 40 });
    } else await hand.approach(middle);
    await hand.move(middle);

    // Like a person, look at where the part hangs, and correct for it.
    const held = (await drawnBench(page)).parts.find(({ id }) => !findPart(before, id));
    if (!held) throw new Error(`No ${part.type} came off the shelf`);
    const { zoom } = await cameraOf(page);
    const spot = { x: middle.x + (part.x - held.x) * zoom, y: middle.y + (part.y - held.y) * zoom };
    await hand.move(spot);
    await (turns === 0 ? hand.up() : hand.commit(spot));
  }

  return {
    place,

    async connect(from, to) {
      const bench = await drawnBench(page);
      const ends = [positionOf(bench, from), positionOf(bench, to)] as const;
      const hit = hitAt(bench, ends[0]);
      if (hit?.kind === 'terminal' && hit.terminal === from) {
        const [start = ends[0], end = ends[1]] = await bring(...ends);
        await hand.down(start);
        await hand.move({ x: start.x + 12, y: start.y - 12 });
        await hand.move(end);
        return hand.up();
      }
      // Something lies over the first hole, so the wire comes off the shelf.
      await hand.press(await shelfItem({ type: 'jumper', attrs: {} }));
      for (const end of ends) await tapAt(end);
    },

    async plug(id, leads) {
      // A lead cannot take a hole until the part's other leg has left it, so this may take two rounds.
      for (let round = 0; round < 2; round++) {
        const bench = await drawnBench(page);
        const now = findPart(bench, id)?.leads ?? {};
        const pins = Object.keys({ ...now, ...leads }).filter((pin) => ownValue(now, pin) !== ownValue(leads, pin));
        for (const pin of pins) {
          const to = ownValue(leads, pin);
          const point = to ? positionOf(bench, to) : await freeSpot();
          await openMore(id);
          await hand.press(inspector.locator(`[data-lead="${pin}"]`));
          await tapAt(point);
        }
      }
    },

    async setAttr(id, name, value) {
      await (name === 'color' ? select(id) : openMore(id));
      if (name === 'color') return hand.press(inspector.locator(`[data-color="${value}"]`));
      const field = inspector.locator(`[data-attr="${name}"]`).locator('select, input');
      if (await field.evaluate((element) => element instanceof HTMLSelectElement)) await field.selectOption(value);
      else await field.fill(value).then(() => field.blur());
    },

    async act(id, action) {
      await select(id);
      await hand.press(inspector.locator(`[data-action="${action}"]`));
    },
  };
}
