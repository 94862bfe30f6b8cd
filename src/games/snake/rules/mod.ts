import type { Random } from "../../../core/random.ts";
import { Refusal } from "../../../core/refusal.ts";
import { quote } from "../../../core/wording.ts";
import type { Seat } from "../../../engine/outcome.ts";
import type { GameRules } from "../../../engine/rules.ts";
import { AppleSpawner } from "./apples.ts";
import { type Board, isBrawl, isParty, MAX_SNAKES, scoreOf, seatedSnakes } from "./board.ts";
import { isDirection, legalMoves } from "./directions.ts";
import { type BoardData, boardDataOf, buildBoard } from "./board_data.ts";
import { rankSnakes } from "./ending.ts";
import { openingBoard } from "./opening.ts";
import { type Options, options, SPEEDS } from "./options.ts";
import { moveSnakes, removeSnakes } from "./phases.ts";
import { parseSaved } from "./saved.ts";
import { dropFruit } from "./twists/fruit.ts";
import { withTwists } from "./twists/opening.ts";
import type { Move, SnakeEvent, SnakeView } from "./types.ts";
import { viewOf } from "./view.ts";

export interface State {
  readonly board: Board;
  readonly spawner: AppleSpawner;
  readonly tickMs: number;
}

export interface SnakeTypes {
  id: "snake";
  options: Options;
  state: State;
  action: Move;
  view: SnakeView;
  event: SnakeEvent;
}

const ONLY_SEAT: readonly Seat[] = [0];

export const rules: GameRules<SnakeTypes> = {
  id: "snake",
  seats: Array.from({ length: MAX_SNAKES }, (_, index) => index + 1),
  tickMs: ({ board, tickMs }) => tickMs / (board.twists?.pace ?? 1),
  hasSecrets: false,
  options,
  start({ options, kinds, random }): State {
    const state = buildState(
      withTwists(openingBoard(options, kinds, random), options, random),
      options,
      random,
    );
    state.spawner.replenish();
    return state;
  },
  toAct: ({ board }) => livingSeats(board),
  view: ({ board }, seat) => viewOf(board, seat),
  parseAction(raw: unknown): Move {
    if (isDirection(raw) || raw === "dash") return raw;
    throw new Refusal(`expected "up", "down", "left" or "right", but got ${quote(raw)}`);
  },
  isAlwaysLegal: isDirection,
  whyIllegal: ({ brawl }, move) =>
    move === "dash" && brawl === undefined
      ? '"dash" is a move only in a brawl; expected "up", "down", "left" or "right"'
      : null,
  actions: ({ board }) => legalMoves(isBrawl(board)),
  play({ board, spawner }: State, moves: readonly (Move | null)[]): SnakeEvent[] {
    const events = moveSnakes(board, moves);
    if (events.length > 0 || board.outcome !== null) spawner.replenish();
    if (board.twists !== null && board.lastMeal === board.step) dropFruit(board, spawner.random);
    return events;
  },
  removeSeats: ({ board }, seats) => removeSnakes(board, seats),
  steps: ({ board }) => board.step,
  scores: ({ board }) => seatedSnakes(board).map(scoreOf),
  // A saved duel holds its winner, but not who died, so only a party is ranked from the board.
  outcome: ({ board }) =>
    board.outcome !== null && isParty(board) ? rankSnakes(board, board.outcome.end) : board.outcome,
  save: ({ board, spawner }) => ({ ...boardDataOf(board), random: spawner.random.save() }),
  load(raw: unknown, options: Options): State {
    const saved = parseSaved(raw, options);
    return buildState(saved, options, saved.random);
  },
};

/** Returns the seats of the living snakes. It runs at each step, so alone it allocates nothing. */
function livingSeats({ snakes, seats: count }: Board): readonly Seat[] {
  if (count === 1) return ONLY_SEAT;
  const seats: Seat[] = [];
  for (let seat = 0; seat < count; seat++) {
    if (snakes[seat].diedAt === null) seats.push(seat);
  }
  return seats;
}

function buildState(data: BoardData, options: Options, random: Random): State {
  const board = buildBoard(data);
  const spawner = new AppleSpawner(board, options.apples, random);
  return { board, spawner, tickMs: 1000 / SPEEDS[options.speed - 1] };
}
