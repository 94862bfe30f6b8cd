import type { Seat } from "../../../engine/outcome.ts";
import type { Options } from "./options.ts";
import type { Position } from "./position.ts";
import type { Action, BattlesnakeEvent, BattlesnakeView } from "./types.ts";

/** A game in progress: a `PlayedGame` by our rules, or a `FollowedGame` of another engine. */
export interface State {
  readonly options: Options;
  readonly tickMs: number;
  readonly position: Position;
  view(seat: Seat): BattlesnakeView;
  step(actions: readonly (Action | null)[]): BattlesnakeEvent[];
  save(): unknown;
}
