import { isRecord } from "../../../core/schema.ts";
import type { GameRules } from "../../../engine/rules.ts";
import { parseAction } from "./actions.ts";
import { DIRECTIONS } from "./cells.ts";
import { FollowedGame } from "./followed_game.ts";
import { type Options, options } from "./options.ts";
import { kill } from "./phases.ts";
import { PlayedGame } from "./played_game.ts";
import { livingSeats, MAX_SNAKES, scoreOf } from "./position.ts";
import type { Action, BattlesnakeEvent, BattlesnakeView } from "./types.ts";

export interface BattlesnakeTypes {
  id: "battlesnake";
  options: Options;
  state: PlayedGame | FollowedGame;
  action: Action;
  view: BattlesnakeView;
  event: BattlesnakeEvent;
}

export const rules: GameRules<BattlesnakeTypes> = {
  id: "battlesnake",
  seats: Array.from({ length: MAX_SNAKES }, (_, index) => index + 1),
  tickMs: ({ tickMs }) => tickMs,
  hasSecrets: false,
  options,
  start: ({ options, random, seats }) => PlayedGame.start(options, random, seats),
  toAct: ({ position }) => livingSeats(position),
  view: (state, seat) => state.view(seat),
  parseAction,
  actions: () => [...DIRECTIONS],
  play: (state, actions) => state.step(actions),
  removeSeats: ({ position }, seats) => seats.map((seat) => kill(position, seat, "fault")),
  steps: ({ steps }) => steps,
  scores: ({ position }) => position.snakes.map(scoreOf),
  outcome: ({ outcome }) => outcome,
  save: (state) => state.save(),
  load: (raw, options) =>
    (isRecord(raw) && "request" in raw ? FollowedGame : PlayedGame).load(raw, options),
};
