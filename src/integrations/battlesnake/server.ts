/** The engine's side of Battlesnake's API, version 1, by which a web server takes a seat. */

import { isRecord } from "../../core/schema.ts";
import { isDirection } from "../../games/battlesnake/rules/cells.ts";
import type { Action, BattlesnakeView } from "../../games/battlesnake/rules/types.ts";

/** What a server is told of the call itself. */
export interface ServerCall {
  /** The same for every call of one game, and no clue to its seed. */
  id: string;
  timeoutMs: number;
  /** How long the server's last answer took. */
  latencyMs: number;
}

/** Whether `reply` is a Battlesnake server's answer to `GET /`. */
export function greets(reply: unknown): boolean {
  return isRecord(reply) && String(reply.apiversion ?? 1) === "1";
}

/** The action in an answer to `/move`, or null if it holds none. */
export function readMove(reply: unknown): Action | null {
  if (!isRecord(reply) || !isDirection(reply.move)) return null;
  return typeof reply.shout === "string" ? { move: reply.move, shout: reply.shout } : reply.move;
}

/** The body of a request. It is the seat's view, into which the facts of the call are written. */
export function requestOf(seatView: unknown, call: ServerCall): BattlesnakeView {
  const view = seatView as BattlesnakeView;
  Object.assign(view.game, { id: call.id, timeout: call.timeoutMs });
  for (const snake of [view.you, ...view.board.snakes]) {
    if (snake.id === view.you.id) snake.latency = `${call.latencyMs}`;
  }
  return view;
}
