import {
  type Cell,
  type Direction,
  shortestPath,
  type SnakeBot,
  type SnakeView,
} from "botcade/snake";
import duelist from "./duelist.ts";
import { checkedPath } from "./_champion/checked_path.ts";
import { Rng } from "./_champion/rng.ts";
import { improvise } from "./_champion/improvise.ts";
import { Planner } from "./_champion/planner.ts";
import { showMoves, showRoute } from "./_champion/show_route.ts";
import { Streets } from "./_champion/streets.ts";
import { Trail } from "./_champion/trail.ts";

/** The streets need an empty board, and are proved only from this size on. */
const LEAST_SIDE = 6;

interface Memory {
  /** The duelist's memory, in a game that is left to it. */
  duel: ReturnType<typeof duelist.start> | null;
  streets: Streets;
  rng: Rng;
  /** Null until the whole body lies along the streets. */
  planner: Planner | null;
  /** The cells still to go to the apple, the next one last. */
  route: number[];
  /** In a level: the moves still to go to the apple, the next one last, and the step for that one. */
  path: Direction[];
  pathStep: number;
  /** The step of the last meal, and the length after it. */
  fedAt: number;
  fedLength: number;
}

/**
 * Keeps to one-way streets, on which a snake cannot be trapped, and picks each route by its length
 * and the position that it leaves. docs/champion.md explains both.
 */
export default {
  game: "snake",
  start(view) {
    const { width, height, step, me } = view;
    const streets = new Streets(width, height);
    return {
      duel: needsDuelist(view) ? duelist.start(view) : null,
      streets,
      rng: new Rng(),
      planner: null,
      route: [],
      path: [],
      pathStep: step,
      fedAt: step,
      fedLength: me.length,
    };
  },
  move(view, memory) {
    if (memory.duel !== null) return duelist.move(view, memory.duel);
    if (view.rivals.length > 0) return improvise(view, () => true);
    if (view.me.length !== memory.fedLength) {
      memory.fedAt = view.step;
      memory.fedLength = view.me.length;
    }
    if (view.walls.length > 0 || Math.min(view.width, view.height) < LEAST_SIDE) {
      return crossLevel(view, memory);
    }
    return followRoute(view, memory) ?? joinStreets(view, memory);
  },
} satisfies SnakeBot<Memory>;

/** Improvising holds its own against a rival only in a duel by the default rules. */
function needsDuelist({ rivals, walls, wraps, tail }: SnakeView): boolean {
  const isPlain = walls.length === 0 && !wraps && tail === "leaves";
  return rivals.length > (isPlain ? 1 : 0);
}

function followRoute(view: SnakeView, memory: Memory): Direction | null {
  const head = numberOf(view, view.me.head);
  if (memory.planner?.trail.head !== head) {
    memory.planner = plannerFor(view, memory.streets);
    memory.route = [];
  }
  const { planner } = memory;
  if (planner === null) return null;
  if (memory.route.length === 0) {
    planner.trail.growTo(view.me.length);
    memory.route = planner.plan(numberOf(view, view.apples[0])).reverse();
    showRoute(view, memory.route);
  }
  const next = memory.route.pop();
  if (next === undefined) return null;
  planner.trail.commit(next);
  if (Math.abs(next - head) === 1) return next > head ? "right" : "left";
  return next > head ? "down" : "up";
}

/** Null while the snake is unrolling, or any part of it lies against a street. */
function plannerFor(view: SnakeView, streets: Streets): Planner | null {
  const body = view.me.body.map((cell) => numberOf(view, cell));
  const lawful = body.every((cell, i) => i === 0 || streets.linkBetween(cell, body[i - 1]) >= 0);
  if (!lawful || body.length < view.me.length) return null;
  return new Planner(new Trail(streets, body, view.tail === "solid"));
}

/** Takes to the streets where that looks safe. Long hunger means a loop, which chance breaks. */
function joinStreets(view: SnakeView, { streets, rng, fedAt }: Memory): Direction {
  if (view.step - fedAt > streets.area) return improvise(view, () => rng.fraction() < 0.8);
  const head = numberOf(view, view.me.head);
  // Meals while it unrolls could lead it anywhere before the planner takes over.
  const shunned = view.me.body.length < view.me.length ? numberOf(view, view.apples[0]) : -1;
  const exits = streets.exits(head);
  const favoured = exits.length > 1 ? exits.filter((cell) => cell !== shunned) : exits;
  return improvise(view, (cell) => favoured.includes(numberOf(view, cell)));
}

/** Without streets: takes a path to the apple once one is safe, and wanders until then. */
function crossLevel(view: SnakeView, memory: Memory): Direction {
  if (memory.path.length === 0 || memory.pathStep !== view.step) {
    // A stall is no better than a death, so in the end any path will do.
    const isStarving = view.step - memory.fedAt > memory.streets.area;
    const path = isStarving ? shortestPath(view, view.apples) : checkedPath(view);
    memory.path = path?.reverse() ?? [];
    if (path !== null) showMoves(view, memory.path);
  }
  memory.pathStep = view.step + 1;
  return memory.path.pop() ?? improvise(view, () => memory.rng.fraction() < 0.6);
}

function numberOf({ width }: SnakeView, { x, y }: Cell): number {
  return y * width + x;
}
