/** `botcade/battlefield`: what a Battlefield bot may import. */

import type { Bot } from "../../../engine/bot.ts";
import { mark as markAny, type MarkFunction } from "../../../engine/mark.ts";
import type { Attack, BattlefieldView, Cell } from "../rules/types.ts";

/** A Battlefield bot. `Memory` is what its `start` returns. */
export type BattlefieldBot<Memory = void> = Bot<"battlefield", BattlefieldView, Attack, Memory>;

/** Draws cells of the enemy's area for whoever watches this move. */
export const mark: MarkFunction<Cell> = markAny;

export type { Judgement, Result } from "../../../engine/bot.ts";
export type {
  Attack,
  BattlefieldView,
  Cell,
  CellStatus as Mark,
  Rank,
  Soldier,
  Weapon,
} from "../rules/types.ts";
export { openCells, reaches, shooters } from "../rules/reach.ts";
export { RANKS, WEAPONS } from "../rules/constants.ts";
