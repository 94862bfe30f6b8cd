/** `botcade/snake`: what a Snake bot may import. */

import type { Bot } from "../../core/bot.ts";
import type { Direction, SnakeView } from "./types.ts";

/** A Snake bot. `Memory` is what its `start` returns. */
export type SnakeBot<Memory = void> = Bot<"snake", SnakeView, Direction, Memory>;

export type { Result } from "../../core/bot.ts";
export type { Cell, Direction, Position, Snake, SnakeView } from "./types.ts";
export { DIRECTIONS, floodFill, neighbours, nextCell, safeMoves, shortestPath } from "./helpers.ts";
export { type Board, copyBoard } from "./trial.ts";
