/** The views and actions of a game that lists its actions. Bots' processes load this file too. */

import { Refusal } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import { findJson, isPlainObject } from "./json_data.ts";
import type { Seat } from "./outcome.ts";
import type { GameRules, GameTypes, PlayContext, ViewFields } from "./rules.ts";

/** What a bot is shown of a game without a `view`. */
export interface OpenView<State = unknown, Action = unknown, Options = unknown>
  extends ViewFields<Action> {
  state: State;
  /** How many seats there are. A game with only one number of seats leaves it out. */
  seats?: number;
  /** A game without options leaves this out. */
  options?: Options;
}

/** Adds the seat, the step and the legal actions to the game's view. The result is not a copy. */
export function viewWithActions<T extends GameTypes>(
  rules: GameRules<T>,
  state: T["state"],
  { seats, options }: Pick<PlayContext, "seats" | "options">,
  { seat, step, actions }: { seat: Seat; step: number; actions: readonly unknown[] },
): unknown {
  if (rules.view !== undefined) {
    const view = rules.view(state, seat);
    return { seat, step, ...(isPlainObject(view) ? view : { state: view }), actions };
  }
  return {
    seat,
    step,
    state,
    actions,
    ...(rules.seats.length > 1 && { seats }),
    ...(rules.options !== undefined && { options }),
  };
}

export function hasSecrets<T extends GameTypes>(rules: GameRules<T>): boolean {
  return rules.hasSecrets ?? rules.view !== undefined;
}

/** Whether a bot can search the game, for which it needs the whole state and time to think. */
export function canBeSearched<T extends GameTypes>({ view, tickMs }: GameRules<T>): boolean {
  return view === undefined && tickMs === undefined;
}

/** Returns the one of the `legal` actions that equals `raw`, or refuses it with the list. */
export function listedAction<Action>(legal: readonly Action[], raw: unknown): Action {
  const found = findJson(legal, raw);
  if (found !== undefined) return found;
  throw new Refusal(`expected one of ${quote(legal)}, but got ${quote(raw)}`);
}
