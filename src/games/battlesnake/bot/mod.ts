/** `botcade/battlesnake`: what a Battlesnake bot may import. */

import type { Bot } from "../../../engine/bot.ts";
import { mark as markAny, type MarkFunction } from "../../../engine/mark.ts";
import type { Action, BattlesnakeView, Cell } from "../rules/types.ts";

/** A Battlesnake bot. `Memory` is what its `start` returns. */
export type BattlesnakeBot<Memory = void> = Bot<"battlesnake", BattlesnakeView, Action, Memory>;

/** Draws cells for whoever watches this move. */
export const mark: MarkFunction<Cell> = markAny;

export type { Judgement, Result } from "../../../engine/bot.ts";
export type {
  Action,
  BattlesnakeView,
  Board,
  Cause,
  Cell,
  Direction,
  Elimination,
  Snake,
} from "../rules/types.ts";
export { DIRECTIONS } from "../rules/cells.ts";
export { floodFill, nextCell, safeMoves, shortestPath } from "./helpers.ts";
export { fromPicture } from "./picture.ts";
export { simulate } from "./simulate.ts";
