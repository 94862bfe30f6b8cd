/** The server's side of Battlesnake's API, version 1, by which our bots answer another engine. */

import { ensure } from "../../core/schema.ts";
import type { GameState } from "../../engine/game_state.ts";
import type { Seat } from "../../engine/outcome.ts";
import { TypedState } from "../../engine/typed_state.ts";
import { safeMoves } from "../../games/battlesnake/bot/helpers.ts";
import { parseAction } from "../../games/battlesnake/rules/actions.ts";
import { headingOf, isInside } from "../../games/battlesnake/rules/cells.ts";
import { follow, startFollowing } from "../../games/battlesnake/rules/followed.ts";
import { FollowedGame } from "../../games/battlesnake/rules/followed_game.ts";
import { rules } from "../../games/battlesnake/rules/mod.ts";
import { options as optionSet } from "../../games/battlesnake/rules/options.ts";
import { rulesetNamed } from "../../games/battlesnake/rules/rulesets.ts";
import type { BattlesnakeView, Direction } from "../../games/battlesnake/rules/types.ts";

export { parseRequest } from "../../games/battlesnake/rules/request.ts";
export type GameRequest = BattlesnakeView;

export const GAME_ID: string = rules.id;
/** The fields of the answer to `GET /` that the user may set. */
export const INFO = { author: "", color: "#00d787", head: "default", tail: "default", version: "" };

/** Refuses a request to start or to move whose `you` is out of the game. */
export function checkIsPlaying({ board, you }: GameRequest): void {
  const snake = board.snakes.find(({ id }) => id === you.id);
  ensure(snake !== undefined, "you: it is not among the players on the board");
  ensure(isInside(board, snake.head), "you: it is listed on the board, but its head lies off it");
}

/**
 * The game as of `request`, after the `earlier` state if there is one. A move has `tickMs`, and
 * `timeLeftMs` says how much of that remains.
 */
export function followRequest(
  earlier: GameState | null,
  request: GameRequest,
  occasion: "move" | "end",
  tickMs: number,
  timeLeftMs: () => number = () => tickMs,
): { state: GameState; seat: Seat } {
  const followed = earlier === null
    ? startFollowing(request, occasion)
    : follow((TypedState.of(rules, earlier).data as FollowedGame).latest, request, occasion)
      .followed;
  const seat = followed.snakes.findIndex(({ id }) => id === request.you.id);
  const settings = { ...optionSet.initial, ruleset: rulesetNamed(request.game.ruleset.name) };
  const game = new FollowedGame(optionSet.parse(settings), followed, { coming: [] }, {
    tickMs,
    timeLeftMs,
  });
  return { state: new TypedState(rules, settings, game), seat };
}

/** The body of the answer to `/move`. Refuses what is no action. */
export function replyWith(raw: unknown): unknown {
  const action = parseAction(raw);
  return typeof action === "string" ? { move: action } : action;
}

/** The move for a bot that gives none: straight on, unless that kills at once and a turn does not. */
export function fallbackMove(state: GameState, seat: Seat): Direction {
  const view = TypedState.of(rules, state).view(seat);
  const [safe, heading] = [safeMoves(view), headingOf(view.you.body)];
  return safe.includes(heading) ? heading : safe[0] ?? heading;
}
