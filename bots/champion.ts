import {
  type Cell,
  type Direction,
  DIRECTIONS,
  type Move,
  nextCell,
  type SnakeBot,
  type SnakeView,
} from "botcade/snake";
import duelist from "./_duelist/bot.ts";
import { besideTable } from "./_champion/floor.ts";
import { improvise } from "./_champion/improvise.ts";
import { LevelPlanner } from "./_champion/level_planner.ts";
import { Planner } from "./_champion/planner.ts";
import { Rng } from "./_champion/rng.ts";
import { showRoute } from "./_champion/show_route.ts";
import { Streets } from "./_champion/streets.ts";
import { Trail } from "./_champion/trail.ts";
import { isTwisted, moveAmongTwists } from "./_champion/twists.ts";
import { PARAMS, type Params } from "./_champion/weights.ts";
import { judge } from "./_judge/judge.ts";

/** The streets need an empty board, and are proved only from this size on. */
const LEAST_SIDE = 6;

interface Memory {
  /** The duelist's memory, in a game that is left to it. */
  duel: ReturnType<typeof duelist.start> | null;
  params: Params;
  streets: Streets;
  rng: Rng;
  /** Null until the whole body lies along the streets. */
  planner: Planner | null;
  /** Null where there are streets. */
  levelPlanner: LevelPlanner | null;
  /** The cells still to go, the next one last, and the cell that they lead on from. */
  route: number[];
  routeStart: number;
  /** The step of the last meal, and the length after it. */
  fedAt: number;
  fedLength: number;
}

/**
 * Keeps to one-way streets, on which a snake cannot be trapped, and picks each route by its length
 * and the position that it leaves. _champion/README.md explains both.
 */
export default {
  game: "snake",
  params: PARAMS,
  start(view, context?) {
    const { width, height, walls, step, me } = view;
    const hasStreets = walls.length === 0 && Math.min(width, height) >= LEAST_SIDE;
    return {
      duel: needsDuelist(view) ? duelist.start(view) : null,
      params: { ...PARAMS, ...context?.params },
      streets: new Streets(width, height),
      rng: new Rng(),
      planner: null,
      levelPlanner: hasStreets || isTwisted(view) ? null : new LevelPlanner(view),
      route: [],
      routeStart: -1,
      fedAt: step,
      fedLength: me.length,
    };
  },
  move(view, memory) {
    if (isTwisted(view)) return moveAmongTwists(view);
    if (memory.duel !== null) return duelist.move(view, memory.duel);
    if (view.rivals.length > 0) return improvise(view, () => true);
    const { head, length } = view.me;
    if (length !== memory.fedLength) {
      memory.fedAt = view.step;
      memory.fedLength = length;
    }
    if (memory.route.length === 0 || memory.routeStart !== numberOf(view, head)) {
      memory.route = planRoute(view, memory).reverse();
      showRoute(view, memory.route);
    }
    const next = memory.route.pop();
    if (next === undefined) return moveUnplanned(view, memory);
    memory.routeStart = next;
    memory.planner?.trail.commit(next);
    return DIRECTIONS.find((move) => numberOf(view, nextCell(head, move, view)) === next)!;
  },
  judge,
} satisfies SnakeBot<Memory, Move>;

/** Improvising holds its own against a rival only in a duel by the default rules. */
function needsDuelist({ rivals, walls, wraps, tail, brawl }: SnakeView): boolean {
  const isPlain = walls.length === 0 && !wraps && tail === "leaves" && brawl === undefined;
  return rivals.length > (isPlain ? 1 : 0);
}

/** Empty while the snake is unrolling, or any part of it lies against a street. */
function planRoute(view: SnakeView, memory: Memory): number[] {
  const apple = numberOf(view, view.apples[0]);
  if (memory.planner?.trail.head !== numberOf(view, view.me.head)) {
    const { streets, levelPlanner, fedAt } = memory;
    const body = view.me.body.map((cell) => numberOf(view, cell));
    memory.planner = null;
    if (body.length < view.me.length) return [];
    if (levelPlanner !== null) return levelPlanner.plan(body, apple, view.step - fedAt);
    if (body.some((cell, i) => i > 0 && streets.linkBetween(cell, body[i - 1]) < 0)) return [];
    const trail = new Trail(streets, body, view.tail === "solid");
    memory.planner = new Planner(trail, besideTable(view), memory.params);
  }
  memory.planner.trail.growTo(view.me.length);
  return memory.planner.plan(apple);
}

/** Takes to the streets where that looks safe. Long hunger means a loop, which chance breaks. */
function moveUnplanned(view: SnakeView, { streets, levelPlanner, rng, fedAt }: Memory): Direction {
  if (levelPlanner !== null || view.step - fedAt > streets.area) {
    return improvise(view, () => rng.fraction() < 0.8);
  }
  // Meals while it unrolls could lead it anywhere before the planner takes over.
  const shunned = view.me.body.length < view.me.length ? numberOf(view, view.apples[0]) : -1;
  const exits = streets.exits(numberOf(view, view.me.head));
  const favoured = exits.length > 1 ? exits.filter((cell) => cell !== shunned) : exits;
  return improvise(view, (cell) => favoured.includes(numberOf(view, cell)));
}

/** -1 for a cell beyond the left or right wall, which would else be taken for one of another row. */
function numberOf({ width }: SnakeView, { x, y }: Cell): number {
  return x < 0 || x >= width ? -1 : y * width + x;
}
