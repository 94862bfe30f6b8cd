/** `botcade/battlefield`: what a Battlefield bot may import. */

import type { Bot } from "../../core/bot.ts";
import type { Attack, BattlefieldView } from "./types.ts";

/** A Battlefield bot. `Memory` is what its `start` returns. */
export type BattlefieldBot<Memory = void> = Bot<"battlefield", BattlefieldView, Attack, Memory>;

export type { Result } from "../../core/bot.ts";
export type { Attack, BattlefieldView, Cell, Mark, Rank, Soldier, Weapon } from "./types.ts";
export { openCells, reaches, shooters } from "./helpers.ts";
export { RANKS, WEAPONS } from "./tables.ts";
