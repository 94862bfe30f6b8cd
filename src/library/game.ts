import { Refusal } from "../core/refusal.ts";
import { ensure, isRecord } from "../core/schema.ts";
import { quote } from "../core/wording.ts";
import { botSeats } from "../engine/definition.ts";
import type { GameState } from "../engine/game_state.ts";
import type { Outcome } from "../engine/outcome.ts";
import type { GameEvent, GameTypes, PersonAction, ViewFields } from "../engine/rules.ts";
import { checkHeader, kindOf } from "../formats/header.ts";
import { parseSnapshot } from "../formats/save.ts";
import { eraseTypes, type Game as GameHandle } from "../games/game.ts";
import { gameById } from "../games/all.ts";
import type { GameId, TypesById } from "../games/mod.ts";
import type { AnyGameSpec, GameSpec } from "../games/spec.ts";
import { whyBadSpec } from "../games/spec_shape.ts";
import { type GameSetup, readSetup } from "./setup.ts";

type Types = Pick<GameTypes, "action" | "view" | "event">;
type TypesOf<Id extends string> = Id extends GameId ? TypesById[Id] : Types;
type BotAction<T extends Types> = Exclude<T["action"], PersonAction>;

/** What `defineGame` returned, or the module that has it as its default export. */
type OwnGame<State, Action, Options, View, Event extends GameEvent> =
  | GameSpec<State, Action, Options, View, Event>
  | { default: GameSpec<State, Action, Options, View, Event> };
type OwnTypes<Action, View, Event> = {
  action: Action;
  view: View & ViewFields<Action>;
  event: Event;
};

/** A game in progress. Every seat counts as a bot. */
export interface Game<Id extends string = GameId, T extends Types = TypesOf<Id>> {
  readonly id: Id;
  /** The seats that must act now. */
  readonly toAct: number[];
  readonly steps: number;
  /** By seat. */
  readonly scores: number[];
  /** Null until the game is over. */
  readonly outcome: Outcome | null;
  /** What a bot in `seat` is shown: plain JSON data that never changes afterwards. */
  view(seat: number): T["view"];
  /** Every action that would not be refused; none for a seat that is not to act. */
  legalActions(seat: number): BotAction<T>[];
  /**
   * Plays one step, and returns its public events. `actions` is by seat, with null for a seat that
   * does not act. An illegal action throws, and changes nothing.
   */
  step(actions: readonly (BotAction<T> | null)[]): T["event"][];
  /** An independent copy. The same actions play the same game on both. */
  clone(): Game<Id, T>;
  save(): SavedGame<Id>;
}

/** A whole game as JSON data, its secrets and its random generator included. */
export interface SavedGame<Id extends string = GameId> {
  game: Id;
  settings: Record<string, string>;
  state: unknown;
}

/**
 * Starts a bundled game by its id, or a game of your own from its module.
 *
 * @example
 * ```ts
 * const duel = newGame("snake", { seed: 1, seats: 2 });
 * const nim = newGame(await import("./nim.ts"), { seed: 1 });
 * ```
 */
export function newGame<State, Action, Options, View, Event extends GameEvent>(
  game: OwnGame<State, Action, Options, View, Event>,
  setup?: Omit<GameSetup, "options"> & { options?: Partial<NoInfer<Options>> },
): Game<string, OwnTypes<Action, View, Event>>;
export function newGame<Id extends GameId>(id: Id, setup?: GameSetup<Id>): Game<Id>;
export function newGame(given: unknown, setup: unknown = {}): unknown {
  const game = typeof given === "object" ? ownGameOf(given) : gameById(String(given));
  const { seed, seats, settings } = readSetup(game, setup);
  return new PublicGame(game, game.start(settings, seed, botSeats(seats)));
}

/**
 * Resumes a game from what `save` returned, or from a save file's contents. For a game of your own,
 * also give its module.
 */
export function loadGame<State, Action, Options, View, Event extends GameEvent>(
  saved: SavedGame<string>,
  game: OwnGame<State, Action, Options, View, Event>,
): Game<string, OwnTypes<Action, View, Event>>;
export function loadGame<Id extends GameId = GameId>(saved: SavedGame<Id>): Game<Id>;
export function loadGame(saved: SavedGame<string>, own?: unknown): unknown {
  if (kindOf(saved) !== null) checkHeader(saved, "save");
  // As a callback of `map`, this is given an index in place of a game.
  if (typeof own !== "object") {
    const { game, restored } = parseSnapshot(saved);
    return new PublicGame(game, restored);
  }
  const game = ownGameOf(own);
  ensure(saved?.game === game.id, `it is a game of ${quote(saved?.game)}, not of ${game.id}`);
  const settings = { ...game.options.initial, ...saved.settings };
  return new PublicGame(game, game.restore({ settings, state: saved.state }));
}

/**
 * Checks a user's game. It is not guarded, since the caller's stack trace shows where it failed.
 */
function ownGameOf(given: unknown): GameHandle {
  const game = isRecord(given) && "default" in given ? given.default : given;
  const fault = whyBadSpec(game);
  if (fault !== null) throw new Refusal(`the game: ${fault.problem}`);
  return eraseTypes(game as AnyGameSpec);
}

/** Wraps `state` for a user of the library. `Id` must be the id of `game`, which is not checked. */
export function publicGame<Id extends GameId>(game: GameHandle, state: GameState): Game<Id> {
  return new PublicGame(game, state) as unknown as Game<Id>;
}

class PublicGame {
  readonly id: string;
  readonly #game: GameHandle;
  readonly #state: GameState;

  constructor(game: GameHandle, state: GameState) {
    this.id = game.id;
    this.#game = game;
    this.#state = state;
  }

  get toAct(): number[] {
    return this.#state.toAct;
  }

  get steps(): number {
    return this.#state.steps;
  }

  get scores(): number[] {
    return this.#state.scores;
  }

  get outcome(): Outcome | null {
    const { outcome } = this.#state;
    return outcome && { ...outcome, ranks: [...outcome.ranks] };
  }

  view(seat: number): unknown {
    return this.#state.view(this.#checkSeat(seat));
  }

  legalActions(seat: number): unknown[] {
    return this.#state.legalActions(this.#checkSeat(seat));
  }

  step(actions: readonly unknown[]): unknown[] {
    ensure(Array.isArray(actions), "step takes a list of actions, one for each seat");
    actions.forEach((action, seat) => {
      if (isRecord(action) && "personOnly" in action) this.#state.checkAction(seat, action, "bot");
    });
    return this.#state.step(actions).filter(({ onlyFor }) => onlyFor === undefined);
  }

  clone(): PublicGame {
    return new PublicGame(this.#game, this.#state.clone());
  }

  save(): unknown {
    return { game: this.id, settings: { ...this.#state.settings }, state: this.#state.save() };
  }

  #checkSeat(seat: number): number {
    const { seatCount } = this.#state;
    if (Number.isInteger(seat) && seat >= 0 && seat < seatCount) return seat;
    throw new Refusal(`found ${quote(seat)}, expected a seat from 0 to ${seatCount - 1}`);
  }
}
