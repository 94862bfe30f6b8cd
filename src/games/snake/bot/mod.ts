/** `botcade/snake`: what a Snake bot may import. */

import type { Bot } from "../../../engine/bot.ts";
import { mark as markAny, type MarkFunction } from "../../../engine/mark.ts";
import type { Cell, Direction, Move, SnakeView } from "../rules/types.ts";

/** A Snake bot. `Memory` is what its `start` returns. One that dashes gives `Move` as `Action`. */
export type SnakeBot<Memory = void, Action extends Move = Direction> = Bot<
  "snake",
  SnakeView,
  Action,
  Memory
>;

/** Draws cells for whoever watches this move. */
export const mark: MarkFunction<Cell> = markAny;

export type { Judgement, Result } from "../../../engine/bot.ts";
export type { Cell, Direction, Move, Position, Snake, SnakeView } from "../rules/types.ts";
export { asRival } from "./as_rival.ts";
export { type Board, copyBoard } from "./board_copy.ts";
export { fromPicture } from "./picture.ts";
export { floodFill, safeMoves, shortestPath } from "./search.ts";
export { DIRECTIONS, neighbours, nextCell } from "./steps.ts";
