/**
 * `botcade/game`: what a game's file may import. Bots' processes load a game's file too, so this
 * module and its imports use no package and no global beyond ECMAScript's.
 */

import type { Bot } from "../engine/bot.ts";
import type { GameEvent } from "../engine/rules.ts";
import type { OpenView } from "../engine/views.ts";
import type { GameSpec } from "./spec.ts";

/**
 * Defines a game, which is its file's default export. The types of the state, the actions, the
 * options and the view are inferred, so give `start` before the members that read the state.
 * A game's file may use the members that docs/new_game.md describes. Others are for bundled games.
 *
 * @example
 * ```ts
 * export default defineGame({
 *   id: "nim",
 *   seats: [2],
 *   start: () => ({ sticks: 17, turn: 0 }),
 *   toAct: (state) => [state.turn],
 *   actions: (state) => [1, 2, 3].filter((count) => count <= state.sticks),
 *   play(state, actions) {
 *     state.sticks -= actions[state.turn]!;
 *     state.turn = 1 - state.turn;
 *   },
 *   outcome: (state) => state.sticks > 0 ? null : { winner: 1 - state.turn },
 * });
 * ```
 */
export function defineGame<
  State,
  Action,
  Options = Record<never, never>,
  View = { state: State },
  Event extends GameEvent = GameEvent,
>(
  game: GameSpec<State, Action, Options, View, Event>,
): GameSpec<State, Action, Options, View, Event> {
  return game;
}

/**
 * The type of a bot for a game of your own. `Memory` is what the bot's `start` returns.
 *
 * @example
 * ```ts
 * import type nim from "../../nim.ts";
 * export default { game: "nim", move: (view) => view.actions[0] } satisfies BotOf<typeof nim>;
 * ```
 */
export type BotOf<Game, Memory = void> = Game extends
  GameSpec<infer _State, infer Action, infer Options, infer View, infer _Event extends GameEvent>
  ? Bot<string, View & Omit<OpenView<unknown, Action, Options>, "state">, Action, Memory>
  : never;

export { rgb } from "../tui/colour.ts";
export { seatColour } from "./seat_looks.ts";
export { type Tile, tileGrid } from "./tile_grid.ts";
export type { Canvas } from "../tui/canvas.ts";
export type { DrawContext } from "./spec.ts";
