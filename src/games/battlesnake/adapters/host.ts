import { ensure } from "../../../core/schema.ts";
import { type GameState, TypedState } from "../../../engine/game_state.ts";
import type { HostCall, HostProtocol } from "../../adapters.ts";
import { safeMoves } from "../bot/helpers.ts";
import { headingOf } from "../rules/cells.ts";
import { follow, startFollowing } from "../rules/followed.ts";
import { rules } from "../rules/mod.ts";
import { parseRequest } from "../rules/request.ts";
import { rulesetNamed } from "../rules/rulesets.ts";
import { followedState } from "../rules/state.ts";
import type { BattlesnakeView, Direction } from "../rules/types.ts";

/** Battlesnake's API, version 1, from the server's side. */
export const host: HostProtocol = {
  greeting: { apiversion: "1" },
  info: { author: "", color: "#00d787", head: "default", tail: "default", version: "" },
  read(body: unknown): HostCall {
    const request = parseRequest(body);
    const { game, turn, board, you } = request;
    return {
      gameId: game.id,
      playerId: you.id,
      step: turn,
      timeoutMs: game.timeout,
      isPlaying: board.snakes.some(({ id }) => id === you.id),
      fallback: () => fallbackOf(request),
      follow: (earlier, tickMs) => stateOf(request, earlier, tickMs),
    };
  },
  reply(raw: unknown): unknown {
    const action = rules.parseAction(raw);
    return typeof action === "string" ? { move: action } : action;
  },
};

/** Straight on, unless that kills at once and a turn does not. */
function fallbackOf(view: BattlesnakeView): Direction {
  const [safe, heading] = [safeMoves(view), headingOf(view.you.body)];
  return safe.includes(heading) ? heading : safe[0] ?? heading;
}

function stateOf(
  request: BattlesnakeView,
  earlier: GameState | null,
  tickMs: number,
): ReturnType<HostCall["follow"]> {
  const followed = earlier === null
    ? startFollowing(request)
    : follow(TypedState.of(rules, earlier).data.followed!, request).followed;
  const seat = followed.snakes.findIndex(({ id }) => id === request.you.id);
  ensure(seat >= 0, "you: it is not among board.snakes");
  const settings = { ...rules.options.initial, ruleset: rulesetNamed(request.game.ruleset.name) };
  const data = { ...followedState(rules.options.parse(settings), followed, []), tickMs };
  return { state: new TypedState(rules, settings, data), seat };
}
