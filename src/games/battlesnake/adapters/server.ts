import { isRecord } from "../../../core/schema.ts";
import type { ServerCall, ServerProtocol } from "../../adapters.ts";
import { isDirection } from "../rules/cells.ts";
import { rules } from "../rules/mod.ts";
import type { State } from "../rules/state.ts";
import type { Action, BattlesnakeView } from "../rules/types.ts";

/** Battlesnake's API, version 1. A request is the view, with the facts of the call filled in. */
export const server: ServerProtocol<State> = {
  name: "Battlesnake",
  caveat: null,
  greets: (reply) => isRecord(reply) && String(reply.apiversion ?? 1) === "1",
  readMove(reply: unknown): Action | null {
    if (!isRecord(reply) || !isDirection(reply.move)) return null;
    return typeof reply.shout === "string" ? { move: reply.move, shout: reply.shout } : reply.move;
  },
  request(state: State, { id, seat, timeoutMs, latencyMs }: ServerCall): BattlesnakeView {
    const view = rules.view(state, seat);
    Object.assign(view.game, { id, timeout: timeoutMs });
    for (const snake of [view.you, ...view.board.snakes]) {
      if (snake.id === view.you.id) snake.latency = `${latencyMs}`;
    }
    return view;
  },
};
