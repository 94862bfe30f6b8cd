import type { Cell, Direction, SnakeBot, SnakeView } from "botcade/snake";
import { Rng } from "./_champion/rng.ts";
import { improvise } from "./_champion/improvise.ts";
import { Planner } from "./_champion/planner.ts";
import { Streets } from "./_champion/streets.ts";
import { Trail } from "./_champion/trail.ts";

interface Memory {
  streets: Streets;
  rng: Rng;
  /** Null until the whole body lies along the streets. */
  planner: Planner | null;
  /** The cells still to go to the apple, the next one last. */
  route: number[];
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
  start({ width, height, step, me }) {
    const streets = new Streets(width, height);
    return {
      streets,
      rng: new Rng(),
      planner: null,
      route: [],
      fedAt: step,
      fedLength: me.length,
    };
  },
  move(view, memory) {
    if (view.rivals.length > 0) return improvise(view, () => true);
    if (view.me.length !== memory.fedLength) {
      memory.fedAt = view.step;
      memory.fedLength = view.me.length;
    }
    return followRoute(view, memory) ?? joinStreets(view, memory);
  },
} satisfies SnakeBot<Memory>;

function followRoute(view: SnakeView, memory: Memory): Direction | null {
  const head = numberOf(view, view.me.head);
  if (memory.planner?.trail.head !== head) {
    memory.planner = plannerFor(view, memory.streets);
    memory.route = [];
  }
  const { planner } = memory;
  if (planner === null) return null;
  if (memory.route.length === 0) {
    planner.trail.length = view.me.length;
    memory.route = planner.plan(numberOf(view, view.apples[0])).reverse();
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
  return lawful && body.length === view.me.length ? new Planner(new Trail(streets, body)) : null;
}

/** Takes to the streets where that looks safe. Long hunger means a loop, which chance breaks. */
function joinStreets(view: SnakeView, { streets, rng, fedAt }: Memory): Direction {
  if (view.step - fedAt > streets.area) return improvise(view, () => rng.fraction() < 0.8);
  const head = numberOf(view, view.me.head);
  return improvise(view, (cell) => streets.linkBetween(head, numberOf(view, cell)) >= 0);
}

function numberOf({ width }: SnakeView, { x, y }: Cell): number {
  return y * width + x;
}
