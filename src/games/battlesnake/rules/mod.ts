import { isRecord } from "../../../core/schema.ts";
import type { Rules } from "../../../engine/rules.ts";
import { parseAction } from "./actions.ts";
import { DIRECTIONS } from "./cells.ts";
import { FollowedGame } from "./followed_game.ts";
import { type Options, options } from "./options.ts";
import { outcomeOf } from "./outcome.ts";
import { kill } from "./phases.ts";
import { PlayedGame } from "./played_game.ts";
import { isAlive, MAX_SNAKES } from "./position.ts";
import type { Action, BattlesnakeEvent, BattlesnakeView } from "./types.ts";

export interface BattlesnakeTypes {
  id: "battlesnake";
  options: Options;
  state: PlayedGame | FollowedGame;
  action: Action;
  view: BattlesnakeView;
  event: BattlesnakeEvent;
}

export const rules: Rules<BattlesnakeTypes> = {
  id: "battlesnake",
  seatCounts: Array.from({ length: MAX_SNAKES }, (_, index) => index + 1),
  timing: { kind: "real time", tickMs: ({ tickMs }) => tickMs },
  hasSecrets: false,
  options,
  start: (options, seed, seats) => PlayedGame.start(options, seed, seats.length),
  toAct: ({ position }, seat) => isAlive(position.snakes[seat]),
  view: (state, seat) => state.view(seat),
  parseAction,
  whyIllegal: null,
  legalActions: () => [...DIRECTIONS],
  step: (state, actions) => state.step(actions),
  removeSeats: ({ position }, seats) => seats.map((seat) => kill(position, seat, "fault")),
  steps: ({ position }) => position.turn,
  scores: ({ position }) => position.snakes.map(({ body }) => body.length),
  outcome: ({ position, options }) => outcomeOf(position, options),
  save: (state) => state.save(),
  load: (raw, options) =>
    (isRecord(raw) && "request" in raw ? FollowedGame : PlayedGame).load(raw, options),
};
