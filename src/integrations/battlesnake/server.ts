/** The engine's side of Battlesnake's API, version 1, by which a web server takes a seat. */

import { isRecord } from "../../core/schema.ts";
import type { GameState } from "../../engine/game_state.ts";
import type { Seat } from "../../engine/outcome.ts";
import { TypedState } from "../../engine/typed_state.ts";
import { isDirection } from "../../games/battlesnake/rules/cells.ts";
import { PlayedGame } from "../../games/battlesnake/rules/played_game.ts";
import type { Action, BattlesnakeView, Snake } from "../../games/battlesnake/rules/types.ts";

export type Looks = Snake["customizations"];

/** A longer colour, head or tail is cut, since it is repeated in every view. */
const MAX_LOOK_LENGTH = 64;

/** The looks in a server's answer to `GET /`, or null if it is no Battlesnake server's answer. */
export function readGreeting(reply: unknown): Looks | null {
  if (!isRecord(reply) || String(reply.apiversion ?? 1) !== "1") return null;
  const [color, head, tail] = [reply.color, reply.head, reply.tail]
    .map((look) => typeof look === "string" ? look.slice(0, MAX_LOOK_LENGTH).toWellFormed() : "");
  return { color, head, tail };
}

/** The action in an answer to `/move`, or null if it holds none. */
export function readMove(reply: unknown): Action | null {
  if (!isRecord(reply) || !isDirection(reply.move)) return null;
  return typeof reply.shout === "string" ? { move: reply.move, shout: reply.shout } : reply.move;
}

/** Shows a server's looks and latency in every seat's views. A logged game keeps its own. */
export function showServer(state: GameState, seat: Seat, looks: Looks, latencyMs: number): void {
  if (!(state instanceof TypedState && state.data instanceof PlayedGame)) return;
  state.data.servers[seat] = { customizations: looks, latency: `${latencyMs}` };
}

/** The body of a request. `id` is the same for every call of one game, and no clue to its seed. */
export function requestOf(seatView: unknown, id: string, timeout: number): BattlesnakeView {
  const view = seatView as BattlesnakeView;
  return { ...view, game: { ...view.game, id, timeout } };
}
