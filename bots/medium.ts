import {
  type Cell,
  neighbours,
  nextCell,
  safeMoves,
  shortestPath,
  type SnakeBot,
  type SnakeView,
} from "botcade/snake";
import { moveAtAGlance } from "./_duelist/glance.ts";

/** It is at ease with this many cells for each of its own, and `SPARE_ROOM` more. */
const ROOM_PER_CELL = 2;
const SPARE_ROOM = 20;
/** It imagines this many of a rival's steps, and no more. */
const FORESIGHT = 4;

/**
 * Plays as a careful person does. It gives up an apple that a rival will reach first, and backs away
 * from gaps that look too small or that a rival is about to close. But it judges distance by eye,
 * and sees only a rival's next few steps, so a trap that closes slowly catches it.
 */
export default {
  game: "snake",
  move(view) {
    const path = shortestPath(view, openApples(view)) ?? shortestPath(view, view.apples);
    const wanted = path?.[0];
    if (view.brawl) return moveAtAGlance(view, wanted);
    // The game ends in the exit, so no room is needed beyond it.
    if (view.exit?.isOpen && path?.length === 1) return path[0];
    const moves = safeMoves(view).sort((a, b) => Number(b === wanted) - Number(a === wanted));
    const enough = ROOM_PER_CELL * view.me.length + SPARE_ROOM;
    let [best, mostRoom] = [view.me.heading, -1];
    for (const move of moves) {
      const room = territory(view, nextCell(view.me.head, move, view), enough);
      if (room >= enough) return move;
      if (room > mostRoom) [best, mostRoom] = [move, room];
    }
    return best;
  },
} satisfies SnakeBot;

/** All but the apples that a rival is making for, and will reach first. */
function openApples(view: SnakeView): Cell[] {
  const { me, rivals, apples } = view;
  const lost = rivals.flatMap(({ head }) => {
    const [nearest] = apples.toSorted((a, b) => distance(view, head, a) - distance(view, head, b));
    return distance(view, head, nearest) <= distance(view, me.head, nearest) ? [nearest] : [];
  });
  return apples.filter((apple) => !lost.includes(apple));
}

/** Steps between two cells, were nothing in the way. */
function distance({ width, height, wraps }: SnakeView, from: Cell, to: Cell): number {
  const along = (gap: number, side: number): number => wraps ? Math.min(gap, side - gap) : gap;
  return along(Math.abs(from.x - to.x), width) + along(Math.abs(from.y - to.y), height);
}

/** How many cells it reaches before any rival if it steps to `first`, counted up to `enough`. */
function territory(view: SnakeView, first: Cell, enough: number): number {
  const { width, height, me, rivals } = view;
  const taken = new Uint8Array(width * height);
  const claim = ({ x, y }: Cell): boolean => taken[y * width + x]++ === 0;
  const spread = (front: Cell[]): Cell[] =>
    front.flatMap((cell) => neighbours(view, cell)).filter(claim);
  for (const { body } of [me, ...rivals]) body.forEach(claim);
  // A rival that could enter the same cell gets it, so a head-on counts as no room at all.
  let theirs = spread(rivals.map(({ head }) => head));
  if (theirs.some(({ x, y }) => x === first.x && y === first.y)) return 0;
  claim(first);
  let room = 0;
  for (let mine = [first], step = 1; mine.length > 0 && room < enough; step++) {
    room += mine.length;
    if (step < FORESIGHT) theirs = spread(theirs);
    mine = spread(mine);
  }
  return room;
}
