import { ensure } from "../core/schema.ts";
import type { Settings } from "../core/settings.ts";
import { alternatives, quote } from "../core/wording.ts";
import { type GameState, TypedState } from "./game_state.ts";
import type { OptionSet } from "./options.ts";
import type { GameTypes, Rules, SeatKind } from "./rules.ts";

/** A whole game at one moment, the random generator included. */
export interface Snapshot {
  settings: Settings;
  state: unknown;
}

/** A game's rules without their types, for code that serves every game. */
export interface GameDefinition {
  id: string;
  seatCounts: readonly number[];
  realTime: boolean;
  hasSecrets: boolean;
  options: OptionSet;
  start(settings: Settings, seed: number, seats: readonly SeatKind[]): GameState;
  restore(snapshot: Snapshot): GameState;
}

export function definitionOf<T extends GameTypes>(rules: Rules<T>): GameDefinition {
  const { id, seatCounts, hasSecrets, options } = rules;
  return {
    id,
    seatCounts,
    realTime: rules.timing.kind === "real time",
    hasSecrets,
    options,
    start(settings: Settings, seed: number, seats: readonly SeatKind[]): GameState {
      checkSeatCount(rules, seats.length);
      return new TypedState(rules, settings, rules.start(options.parse(settings), seed, seats));
    },
    restore: ({ settings, state }) =>
      new TypedState(rules, settings, rules.load(state, options.parse(settings))),
  };
}

export function checkSeatCount(
  { id, seatCounts }: Pick<GameDefinition, "id" | "seatCounts">,
  count: number,
): void {
  const allowed = seatCounts.length > 2
    ? `${seatCounts[0]} to ${seatCounts.at(-1)}`
    : alternatives(seatCounts.map(String));
  ensure(seatCounts.includes(count), `${id} is played by ${allowed}, not by ${quote(count)}`);
}
