/** `botcade/cube`: what a Cube bot may import. */

import type { Bot } from "../../../engine/bot.ts";
import { mark as markAny, type MarkFunction } from "../../../engine/mark.ts";
import type { CubeView, Press } from "../rules/types.ts";

/** A Cube bot. It answers null for no press. `Memory` is what its `start` returns. */
export type CubeBot<Memory = void> = Bot<"cube", CubeView, Press | null, Memory>;

/** Draws tiles, each named as a press, for whoever watches this move. */
export const mark: MarkFunction<Press> = markAny;

export type { Result } from "../../../engine/bot.ts";
export type { CubeView, Press, Tile, Wall } from "../rules/types.ts";
export { matchingPresses, tileAt, WALLS } from "../rules/tiles.ts";
