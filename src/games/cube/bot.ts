/** `botcade/cube`: what a Cube bot may import. */

import type { Bot } from "../../core/bot.ts";
import type { CubeView, Press } from "./types.ts";

/** A Cube bot. It answers null for no press. `Memory` is what its `start` returns. */
export type CubeBot<Memory = void> = Bot<"cube", CubeView, Press | null, Memory>;

export type { Result } from "../../core/bot.ts";
export type { CubeView, Press, Tile, Wall } from "./types.ts";
export { matchingPresses, tileAt, WALLS } from "./helpers.ts";
