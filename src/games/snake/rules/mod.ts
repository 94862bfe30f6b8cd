import { Random } from "../../../core/random.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Rules, Seat, SeatKind } from "../../../engine/rules.ts";
import { quote } from "../../../core/wording.ts";
import { AppleSpawner } from "./apples.ts";
import {
  type Board,
  buildBoard,
  HEADINGS,
  isDirection,
  type Layout,
  layoutOf,
  START_LENGTH,
} from "./board.ts";
import type { News } from "../bot/mirror.ts";
import { moveSnakes } from "./phases.ts";
import { type Options, parseOptions, SPEEDS } from "./options.ts";
import { parseSaved, type Saved } from "./saved.ts";
import type { Direction, SnakeView } from "./types.ts";
import { createViewer, currentView, type Viewer } from "./view.ts";

const DUEL_STEP_LIMIT = 5000;

export interface State {
  readonly board: Board;
  readonly orchard: AppleSpawner;
  readonly viewers: readonly Viewer[];
  readonly tickMs: number;
}

export const rules: Rules<Options, State, Direction, SnakeView> = {
  parseOptions,
  start(options: Options, seed: number, seats: readonly SeatKind[]): State {
    const state = buildState(openingLayout(options, seats), options, Random.fromSeed(seed));
    state.orchard.replenish();
    return state;
  },
  toAct: (state) => state.board.outcome === null,
  view: (state, seat) => currentView(state.viewers[seat]),
  parseAction(raw: unknown): Direction {
    if (isDirection(raw)) return raw;
    throw new Refusal(`expected "up", "down", "left" or "right", but got ${quote(raw)}`);
  },
  step(state: State, turns: readonly (Direction | null)[]): void {
    if (!moveSnakes(state.board, turns)) state.orchard.replenish();
  },
  steps: (state) => state.board.step,
  scores: (state) => state.board.snakes.map((snake) => snake.length - START_LENGTH),
  outcome: (state) => state.board.outcome,
  tickMs: (state) => state.tickMs,
  save: (state): Saved => ({ ...layoutOf(state.board), random: state.orchard.random.save() }),
  load(raw: unknown, options: Options): State {
    const saved = parseSaved(raw, options);
    return buildState(saved, options, new Random(saved.random));
  },
  feed: { mirror: import.meta.resolve("../bot/mirror.ts"), actions: HEADINGS, news },
};

function buildState(layout: Layout, options: Options, random: Random): State {
  const board = buildBoard(layout);
  return {
    board,
    orchard: new AppleSpawner(board, options.apples, random),
    viewers: board.snakes.map((_, seat) => createViewer(board, seat)),
    tickMs: 1000 / SPEEDS[options.speed - 1],
  };
}

function openingLayout(options: Options, seats: readonly SeatKind[]): Layout {
  const duel = seats.length === 2;
  const { width, height } = duel ? options.dualSize : options.size;
  const starts: [number, Direction][] = duel
    ? [[0, "down"], [width * height - 1, "up"]]
    : [[(height >> 1) * width + (width >> 1), "up"]];
  const botsAlone = seats.every((seat) => seat === "bot");
  return {
    width,
    height,
    snakes: starts.map(([cell, heading]) => ({ body: [cell], length: START_LENGTH, heading })),
    apples: [],
    stallAfter: botsAlone ? 2 * width * height : 0,
    stepLimit: botsAlone ? options.steps ?? (duel ? DUEL_STEP_LIMIT : 0) : 0,
    step: 0,
    lastMeal: 0,
    outcome: null,
  };
}

function news({ board }: State, seat: Seat, since: number | null): News {
  // A bot that has missed steps has missed what was eaten in them too.
  if (since !== board.step - 1) return { layout: layoutOf(board), seat };
  return { turns: board.snakes.map((snake) => snake.heading), apples: [...board.apples] };
}
