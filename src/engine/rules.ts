/** The rules' part of the contract that `defineGame` takes. This file holds only types. */

import type { Random } from "../core/random.ts";
import type { OptionSet, OptionSpecs } from "./options.ts";
import type { DeclaredOutcome, Seat } from "./outcome.ts";

/** Who holds a seat. Some rules differ for bots, such as the limits that end their games. */
export type SeatKind = "person" | "bot";

/** Something that happened in a step. */
export interface GameEvent {
  type: string;
  /** The one seat that may know of the event. Without it the event is public. */
  onlyFor?: Seat;
}

/** An action that is refused to bots, and that `actions` leaves out. */
export interface PersonAction {
  /** What the action does, such as "end war". */
  personOnly: string;
}

/** The types that one game is made of. */
export interface GameTypes {
  id: string;
  options: unknown;
  state: unknown;
  action: unknown;
  view: unknown;
  event: GameEvent;
}

/** What `start` and `play` are told about the game in progress. */
export interface PlayContext<Options = unknown> {
  /** How many seats there are. */
  seats: number;
  /** Who holds each seat. */
  kinds: readonly SeatKind[];
  options: Options;
  /** The game's only source of chance. It is seeded and saved, so that a game can be replayed. */
  random: Random;
}

/** What a view holds beside the game's own fields, unless the game has a `parseAction`. */
export interface ViewFields<Action = unknown> {
  /** The seat that is shown this view. */
  seat: Seat;
  /** How many steps have been played. */
  step: number;
  /** The legal actions of `seat`, which are none while it is not to act. */
  actions: Action[];
}

/**
 * A game's rules. They must be deterministic: the same seed and actions give the same game. The
 * members are properties, since TypeScript does not check the parameters of methods strictly.
 */
export interface RuleMembers<State, Action, Options, View, Event> {
  /** The name that commands and files use, in small letters and digits. */
  id: string;
  /** The numbers of players that can play. The first is the default. */
  seats: readonly number[];
  /** The version of the rules, from 1. Raise it when a change makes stored games play otherwise. */
  version?: number;
  /** What `--set` and the menu may change. */
  options?: OptionSpecs<Options> | OptionSet<Options>;

  /** Returns the first state. */
  start: (context: PlayContext<Options>) => State;
  /** Returns the seats that must act now. */
  toAct: (state: State) => readonly Seat[];
  /** Returns the legal actions of a seat that must act. */
  actions: (state: State, seat: Seat) => readonly Action[];
  /**
   * Plays one step by changing `state`. `actions` holds a legal action for each seat that acts, and
   * null for the others. The events that it may return are for the screen and the bell.
   */
  play: (
    state: State,
    actions: readonly (Action | null)[],
    context: PlayContext<Options>,
  ) => void | Event[];
  /** Returns null while the game goes on. */
  outcome: (state: State) => DeclaredOutcome | null;

  /** Returns what `seat` may know. Without it, every seat is shown the whole state. */
  view?: (state: State, seat: Seat) => View;
  /** Whether a seat's view holds what another may not know. Default: true if there is a `view`. */
  hasSecrets?: boolean;
  /** Returns one score for each seat. Without it, every score is 0. */
  scores?: (state: State) => readonly number[];
  /** The milliseconds between steps of a game on a clock, which does not wait for its players. */
  tickMs?: number | ((state: State) => number);
  /** The step at which a game of bots ends, ranked by its scores. Default: 10,000. */
  stepLimit?: number;

  /**
   * Checks the form of an action, for a game whose `actions` are too many to send with each view.
   * Such a game's `view` is shown as it is, so it must share nothing with the state.
   */
  parseAction?: (raw: unknown) => Action;
  /** Judges what `parseAction` returned. It gets only the view, so that it gives no secret away. */
  whyIllegal?: (view: View, action: Action) => string | null;
  /** Whether `action` needs no `whyIllegal`. It spares a fast game a view at every step. */
  isAlwaysLegal?: (action: Action) => boolean;
  /**
   * Takes seats that forfeit out of a game of three or more. With null, a forfeit ends the game.
   * Default: such a seat plays its first legal action from then on, or none on a clock.
   */
  removeSeats?: ((state: State, seats: readonly Seat[]) => Event[]) | null;

  /**
   * Returns the state as JSON data that shares nothing with it. A game with a `save` of its own
   * also has `load`, `steps` and `scores`. It keeps `start`'s `random` in its state, and sets its
   * own step limits.
   */
  save?: (state: State) => unknown;
  /** Reads what any version of `save` returned, or throws a `Refusal` that names the cause. */
  load?: (raw: unknown, options: Options) => State;
  /** Returns how many steps have been played. */
  steps?: (state: State) => number;
}

/** The rules of a game whose types are gathered in `T`. */
export interface GameRules<T extends GameTypes = GameTypes>
  extends RuleMembers<T["state"], T["action"], T["options"], T["view"], T["event"]> {}
