import * as v from "valibot";
import { Refusal } from "../core/refusal.ts";
import { ensure, integer, isRecord, parse } from "../core/schema.ts";
import type { Settings } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { checkSeatCount } from "../engine/definition.ts";
import type { GameState } from "../engine/game_state.ts";
import type { Outcome } from "../engine/outcome.ts";
import type { PersonAction } from "../engine/rules.ts";
import { checkHeader, kindOf } from "../formats/header.ts";
import { parseSnapshot } from "../formats/save.ts";
import type { Game as GameHandle } from "../games/game.ts";
import { gameById, type GameId, type TypesById } from "../games/mod.ts";
import { changeSettings } from "../games/settings.ts";

type BotAction<Id extends GameId> = Exclude<TypesById[Id]["action"], PersonAction>;

/** A game in progress. Every seat counts as a bot. */
export interface Game<Id extends GameId = GameId> {
  readonly id: Id;
  /** The seats that must act now. */
  readonly toAct: number[];
  readonly steps: number;
  /** By seat. */
  readonly scores: number[];
  /** Null until the game is over. */
  readonly outcome: Outcome | null;
  /** What a bot in `seat` is shown: plain JSON data that never changes afterwards. */
  view(seat: number): TypesById[Id]["view"];
  /** Every action that would not be refused; none for a seat that is not to act. */
  legalActions(seat: number): BotAction<Id>[];
  /**
   * Plays one step, and returns its public events. `actions` is by seat, with null for a seat that
   * does not act. An illegal action throws, and changes nothing.
   */
  step(actions: readonly (BotAction<Id> | null)[]): TypesById[Id]["event"][];
  /** An independent copy. The same actions play the same game on both. */
  clone(): Game<Id>;
  save(): SavedGame<Id>;
}

/** A whole game as JSON data, its secrets and its random generator included. */
export interface SavedGame<Id extends GameId = GameId> {
  game: Id;
  settings: Record<string, string>;
  state: unknown;
}

export interface GameSetup<Id extends GameId = GameId> {
  /** Default: a random one. */
  seed?: number;
  /** Default: the fewest that can play. */
  seats?: number;
  /** Those of `--set`. */
  options?: Id extends GameId ? { [Key in keyof TypesById[Id]["options"]]?: string | number }
    : never;
}

const setupSchema = v.strictObject(
  {
    seed: v.optional(integer()),
    seats: v.optional(integer()),
    options: v.optional(v.record(v.string(), v.optional(v.union([v.string(), v.number()])))),
  },
  ({ input, expected }) =>
    expected === "never"
      ? "is not one of seed, seats and options"
      : `found ${quote(input)}, expected {seed, seats, options}`,
);

export function newGame<Id extends GameId>(id: Id, setup: GameSetup<Id> = {}): Game<Id> {
  const game = gameById(String(id));
  const { seed, seats, settings } = readSetup(game, setup);
  return publicGame(game, game.start(settings, seed, new Array(seats).fill("bot")));
}

/** Goes on from what `save` returned, or from the contents of a save file. */
export function loadGame<Id extends GameId = GameId>(saved: SavedGame<Id>): Game<Id> {
  if (kindOf(saved) !== null) checkHeader(saved, "save");
  const { game, restored } = parseSnapshot(saved);
  return publicGame(game, restored);
}

/** Checks `setup`, and fills in what it leaves out. */
export function readSetup(
  game: GameHandle,
  setup: unknown,
): { seed: number; seats: number; settings: Settings } {
  const { seed = randomSeed(), seats = game.seatCounts[0], options = {} } = parse(
    setupSchema,
    setup,
  );
  checkSeatCount(game, seats);
  const changes = Object.entries(options).filter(([, value]) => value !== undefined)
    .map(([key, value]) => [key, String(value)] as const);
  return { seed, seats, settings: changeSettings(game, game.options.initial, changes) };
}

/** Callers give `Id` as the id of `game`, which is what makes the types of the result true. */
export function publicGame<Id extends GameId>(game: GameHandle, state: GameState): Game<Id> {
  return new PublicGame(game, state) as unknown as Game<Id>;
}

function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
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
