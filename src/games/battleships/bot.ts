/** `botcade/battleships`: what a Battleships bot may import. */

import type { Bot } from "../../core/bot.ts";
import type { BattleshipsView, Cell } from "./types.ts";

/** A Battleships bot. `Memory` is what its `start` returns. */
export type BattleshipsBot<Memory = void> = Bot<"battleships", BattleshipsView, Cell, Memory>;

export type { Result } from "../../core/bot.ts";
export type { BattleshipsView, Cell, TargetMark } from "./types.ts";
export { cellsWith, neighbours } from "../grid.ts";
export { openCells } from "./helpers.ts";
