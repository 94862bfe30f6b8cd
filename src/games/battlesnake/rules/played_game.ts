import { Random } from "../../../core/random.ts";
import { parse } from "../../../core/schema.ts";
import type { Outcome, Seat } from "../../../engine/outcome.ts";
import { moveOf, shoutOf } from "./actions.ts";
import { spawnFood } from "./food.ts";
import { openingPosition } from "./opening.ts";
import { type Options, tickMsOf } from "./options.ts";
import { outcomeOf } from "./outcome.ts";
import type { Position, Turn } from "./position.ts";
import { playTurn, shrinks, wraps } from "./rulesets.ts";
import { checkPosition, playedSchema } from "./saved.ts";
import type { Action, BattlesnakeEvent, BattlesnakeView, Cell } from "./types.ts";
import { type ServerFacts, viewOf } from "./view.ts";

/** A game that our own rules play. */
export class PlayedGame {
  readonly tickMs: number;
  /** What is known of the server in each seat. */
  readonly servers: (ServerFacts | undefined)[] = [];
  readonly #shrinks: boolean;

  /**
   * `shouts` holds what each seat said with its last move. Hazards have a generator of their own,
   * so that a seed shrinks the board alike however the game is played. Its seed stands in for it
   * until it is needed, since most games never need it.
   */
  constructor(
    readonly options: Options,
    readonly position: Position,
    public shouts: readonly string[],
    private readonly foodRandom: Random,
    private hazardSource: Random | number,
  ) {
    this.tickMs = tickMsOf(options);
    this.#shrinks = shrinks(options.ruleset);
  }

  static start(options: Options, foodRandom: Random, seatCount: number): PlayedGame {
    const hazardSeed = foodRandom.below(2 ** 32);
    const position = openingPosition(options, seatCount, foodRandom);
    const shouts = position.snakes.map(() => "");
    return new PlayedGame(options, position, shouts, foodRandom, hazardSeed);
  }

  static load(raw: unknown, options: Options): PlayedGame {
    const { snakes, foodRandom, hazardRandom, ...board } = parse(playedSchema, raw);
    const position: Position = {
      ...options.size,
      hazardDamage: options.hazardDamagePerTurn,
      snakes: snakes.map(({ health, body, death }) => ({ health, body, death })),
      ...board,
    };
    checkPosition(position, wraps(options.ruleset));
    const shouts = snakes.map(({ shout }) => shout);
    return new PlayedGame(options, position, shouts, foodRandom, hazardRandom);
  }

  get steps(): number {
    return this.position.turn;
  }

  get outcome(): Outcome | null {
    return outcomeOf(this.position, this.options);
  }

  view(seat: Seat): BattlesnakeView {
    return viewOf(this, seat);
  }

  step(actions: readonly (Action | null)[]): BattlesnakeEvent[] {
    const { options, position } = this;
    const shrinking = this.#shrinks
      ? { everyNTurns: options.shrinkEveryNTurns, random: this.#hazardRandom }
      : null;
    const turn: Turn = { moves: actions.map(moveOf), events: [], shrinking };
    playTurn(options.ruleset, options.map, position, turn);
    spawnFood(position, options, this.foodRandom);
    this.shouts = actions.map(shoutOf);
    return turn.events;
  }

  save(): unknown {
    const { turn, snakes, food, hazards } = this.position;
    const pairs = (cells: readonly Cell[]): number[][] => cells.map(({ x, y }) => [x, y]);
    return {
      turn,
      snakes: snakes.map(({ health, body, death }, seat) => {
        return {
          health,
          body: pairs(body),
          shout: this.shouts[seat],
          death: death && { ...death },
        };
      }),
      food: pairs(food),
      hazards: pairs(hazards),
      foodRandom: this.foodRandom.save(),
      hazardRandom: this.#hazardRandom.save(),
    };
  }

  get #hazardRandom(): Random {
    const source = this.hazardSource;
    return this.hazardSource = typeof source === "number" ? Random.fromSeed(source) : source;
  }
}
