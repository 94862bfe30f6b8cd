/** Collects the requests of a game that another engine has played, and makes a recording of them. */

import { ensure } from "../../core/schema.ts";
import type { Settings } from "../../core/settings.ts";
import { quote } from "../../core/wording.ts";
import type { Snapshot } from "../../engine/definition.ts";
import type { MatchResult } from "../../engine/result.ts";
import { Track } from "../../engine/track.ts";
import { parseAction } from "../../games/battlesnake/rules/actions.ts";
import { LADDER_TURN_LIMIT } from "../../games/battlesnake/rules/corpses.ts";
import {
  type Followed,
  positionOf,
  startFollowing,
} from "../../games/battlesnake/rules/followed.ts";
import { FollowedGame, followRecorded } from "../../games/battlesnake/rules/followed_game.ts";
import { leavesTrails } from "../../games/battlesnake/rules/maps.ts";
import { rules } from "../../games/battlesnake/rules/mod.ts";
import { type Options, options as optionSet } from "../../games/battlesnake/rules/options.ts";
import { outcomeOf } from "../../games/battlesnake/rules/outcome.ts";
import { MAX_SNAKES } from "../../games/battlesnake/rules/position.ts";
import { rulesetNamed } from "../../games/battlesnake/rules/rulesets.ts";
import type { BattlesnakeView } from "../../games/battlesnake/rules/types.ts";

/** A game from its first request to its last. The snapshot is of the first. */
export interface LoggedGame extends Snapshot {
  gameId: string;
  names: readonly string[];
  tracks: readonly Track[];
  result: MatchResult;
  /** The saved state after the last request. */
  lastState: unknown;
}

export class Transcript {
  latest: Followed;
  /** The length of the requests as JSON. */
  size = 0;
  readonly #start: Followed;
  readonly #settings: Settings;
  readonly #options: Options;
  readonly #tracks: readonly Track[];
  /** The requests after the first, as JSON. */
  readonly #requests: string[] = [];

  constructor(first: BattlesnakeView) {
    const count = first.board.snakes.length;
    ensure(count > 0 && count <= MAX_SNAKES, `it has ${count} snakes; 1 to ${MAX_SNAKES} can play`);
    this.latest = this.#start = startFollowing(first, "log");
    this.#settings = settingsOf(first);
    this.#options = optionSet.parse(this.#settings);
    this.#tracks = first.board.snakes.map(() => new Track());
  }

  get turn(): number {
    return this.latest.request.turn;
  }

  /** The step of the latest request. It is its turn, unless turns before it are missing. */
  get step(): number {
    return this.#start.request.turn + this.#requests.length;
  }

  get isOver(): boolean {
    return outcomeOf(positionOf(this.latest), this.#options) !== null;
  }

  /** Adds the request of a later turn. Returns whether our rules can lead to it in one turn. */
  add(request: BattlesnakeView, isLast: boolean): boolean {
    const { game, turn, board } = request;
    const { request: before, snakes } = this.latest;
    const isSameGame = game.id === before.game.id &&
      board.width === before.board.width && board.height === before.board.height;
    ensure(isSameGame, `turn ${turn} belongs to another game`);
    const stranger = board.snakes.find(({ id }) => snakes.every((snake) => snake.id !== id));
    ensure(
      stranger === undefined,
      `turn ${turn} has the snake ${quote(stranger?.id)}, which the first turn has not`,
    );
    const { followed, moves, isPossible } = followRecorded(this.latest, request, isLast);
    this.latest = followed;
    this.#requests.push(JSON.stringify(request));
    this.size += this.#requests.at(-1)!.length;
    moves.forEach((move, seat) => {
      const { shout } = followed.snakes[seat];
      this.#tracks[seat].add(move === null ? null : parseAction({ move, shout }));
    });
    return isPossible;
  }

  /** Adds the request of the very next turn, and refuses it if it breaks the rules. */
  addNextTurn(request: BattlesnakeView): void {
    const { turn, game: { map } } = request;
    ensure(!this.isOver, "the game is over, but it goes on");
    ensure(turn === this.turn + 1, `found turn ${turn}, expected turn ${this.turn + 1}`);
    // Only these maps are checked against the rules, since others, such as the solo maze, move
    // snakes about.
    const isKnownMap = map === "" || map === "standard" || leavesTrails(map);
    const isPossible = this.add(request, false);
    ensure(isPossible || !isKnownMap, `turn ${turn} does not follow from the last by the rules`);
  }

  /** Refuses a game that has not been followed to its end. `advice` says how to get the rest. */
  checkIsOver(advice: string): void {
    ensure(
      this.isOver || this.turn >= LADDER_TURN_LIMIT,
      `it holds only part of a game: it is cut off after turn ${this.turn}, before the end${advice}`,
    );
  }

  /** The game so far. If it is not over, its `end` is `unknown`, and it has no winner. */
  toGame(): LoggedGame {
    const { latest, step: steps } = this;
    const ending = this.isOver ? {} : { endsUnseen: true as const };
    const skipped = this.turn > steps ? { skipped: this.turn - steps } : {};
    const first = new FollowedGame(this.#options, this.#start, {
      coming: this.#requests,
      ...ending,
    });
    const last = new FollowedGame(this.#options, latest, { coming: [], ...ending, ...skipped });
    return {
      gameId: rules.id,
      settings: this.#settings,
      state: first.save(),
      lastState: last.save(),
      names: latest.snakes.map(({ name }) => name),
      tracks: this.#tracks,
      result: { steps, scores: latest.snakes.map(({ length }) => length), ...last.outcome! },
    };
  }
}

function settingsOf({ game: { ruleset, map }, board }: BattlesnakeView): Settings {
  const { initial } = optionSet;
  const { foodSpawnChance, minimumFood, hazardDamagePerTurn, royale } = ruleset.settings;
  return {
    ...initial,
    ruleset: rulesetNamed(ruleset.name),
    map: leavesTrails(map) && ruleset.name !== "royale" ? map : initial.map,
    size: `${board.width}x${board.height}`,
    foodSpawnChance: `${foodSpawnChance}`,
    minimumFood: `${minimumFood}`,
    hazardDamagePerTurn: `${hazardDamagePerTurn}`,
    shrinkEveryNTurns: `${royale.shrinkEveryNTurns || initial.shrinkEveryNTurns}`,
  };
}
