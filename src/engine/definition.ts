import { Random } from "../core/random.ts";
import { ensure } from "../core/schema.ts";
import type { Settings } from "../core/settings.ts";
import { alternatives, quote } from "../core/wording.ts";
import type { GameState } from "./game_state.ts";
import { type OptionSet, optionSetOf } from "./options.ts";
import type { GameRules, GameTypes, SeatKind } from "./rules.ts";
import { TypedState } from "./typed_state.ts";
import { hasSecrets } from "./views.ts";

/** A whole game at one moment, the random generator included. */
export interface Snapshot {
  settings: Settings;
  state: unknown;
}

/** A game's rules without their types, for code that serves every game. */
export interface GameDefinition {
  id: string;
  rulesVersion: number;
  seatCounts: readonly number[];
  realTime: boolean;
  hasSecrets: boolean;
  options: OptionSet;
  start(settings: Settings, seed: number, seats: readonly SeatKind[]): GameState;
  restore(snapshot: Snapshot): GameState;
}

/** Returns what it takes to start and restore games of `rules`. Screens and menus are left out. */
export function definitionOf<T extends GameTypes>(rules: GameRules<T>): GameDefinition {
  const { id, seats: seatCounts, version = 1 } = rules;
  const options = optionSetOf(rules.options);
  return {
    id,
    rulesVersion: version,
    seatCounts,
    realTime: rules.tickMs !== undefined,
    hasSecrets: hasSecrets(rules),
    options,
    start(settings: Settings, seed: number, kinds: readonly SeatKind[]): GameState {
      checkSeatCount({ id, seatCounts }, kinds.length);
      const random = Random.fromSeed(seed);
      const context = { seats: kinds.length, kinds, options: options.parse(settings), random };
      const progress = { kinds, step: 0, random, forfeits: [] };
      return new TypedState(rules, settings, rules.start(context), progress, context.options);
    },
    restore: ({ settings, state }) => TypedState.load(rules, settings, state),
  };
}

export function checkSeatCount(
  { id, seatCounts }: Pick<GameDefinition, "id" | "seatCounts">,
  count: number,
): void {
  const isRange = seatCounts.every((allowed, index) => allowed === seatCounts[0] + index);
  const allowed = isRange && seatCounts.length > 2
    ? `${seatCounts[0]} to ${seatCounts.at(-1)}`
    : alternatives(seatCounts.map(String));
  ensure(seatCounts.includes(count), `${id} is played by ${allowed}, not by ${quote(count)}`);
}

export function botSeats(count: number): SeatKind[] {
  return new Array(count).fill("bot");
}
