/** `botcade/battleships`: what a Battleships bot may import. */

import type { Bot } from "../../../engine/bot.ts";
import { mark as markAny, type MarkFunction } from "../../../engine/mark.ts";
import type { BattleshipsView, Cell } from "../rules/types.ts";

/** A Battleships bot. `Memory` is what its `start` returns. */
export type BattleshipsBot<Memory = void> = Bot<"battleships", BattleshipsView, Cell, Memory>;

/** Draws cells of the enemy's sea for whoever watches this move. */
export const mark: MarkFunction<Cell> = markAny;

export type { Judgement, Result } from "../../../engine/bot.ts";
export type { BattleshipsView, Cell, TargetCell as TargetMark } from "../rules/types.ts";
export { cellsWith, neighbours } from "../../grid.ts";
export { openCells } from "./helpers.ts";
