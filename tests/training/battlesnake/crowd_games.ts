/** Games between copies of the champion's tree search, and what they teach. */

import type { BattlesnakeView } from "botcade/battlesnake";
import { newGame } from "botcade/engine";
import type { Model } from "../../../bots/battlesnake/_champion/crowd/model.ts";
import {
  measureMoves,
  MOVE_FEATURES,
} from "../../../bots/battlesnake/_champion/crowd/move_features.ts";
import {
  measureSnake,
  SNAKE_FEATURES,
} from "../../../bots/battlesnake/_champion/crowd/snake_features.ts";
import { EQUAL, LONGER, threatsAt } from "../../../bots/battlesnake/_champion/crowd/threats.ts";
import { Tree } from "../../../bots/battlesnake/_champion/crowd/tree.ts";
import { gridOf, MOVES } from "../../../bots/battlesnake/_champion/grid.ts";
import { Position } from "../../../bots/battlesnake/_champion/position.ts";
import greedy from "../../../bots/battlesnake/greedy.ts";
import { Random } from "../../../src/core/random.ts";
import { detour, HINDSIGHT, MAX_TURNS } from "./labels.ts";

const SETTINGS = { exploration: 0.8, cunning: 4, confidence: 0, reach: 4 };
/** The tries of a move. Many games teach more than a deep search does. */
const TRIES = 16;
/** Duels are long and have a search of their own, so each of their turns may end the game. */
const DUEL_CUT = 1 / 40;

/** The seats draw their styles from these, so that the network learns to meet varied rivals. */
const STYLES = [
  ...Array(5).fill("bold"),
  // A careful snake risks a head-on only where every other move is far worse.
  ...Array(14).fill("careful"),
  "greedy",
];

/** Of one position, by living snake: its features, and its chance of winning. */
export interface Sample {
  features: Float32Array[];
  chances: number[];
}

export class CrowdGames {
  /** By the game's rules and the number of snakes. Reusing them saves building their tables. */
  private readonly searches = new Map<string, { position: Position; tree: Tree }>();

  constructor(private readonly model: Model) {}

  /** Plays one game, teaches the habits its moves, and labels its positions by TD(λ). */
  play(seed: number, { seats, ...options }, habitRate: number): Sample[] {
    const game = newGame("battlesnake", { seed, seats, options: { ...options, steps: MAX_TURNS } });
    const random = Random.fromSeed(seed, 1);
    const styles = game.scores.map(() => random.pick(STYLES));
    const line: (Sample & { seats: number[] })[] = [];
    const samples: Sample[] = [];
    while (game.outcome === null) {
      const living = [...game.toAct];
      const view = game.view(living[0]);
      const sequel = detour(view, random);
      if (sequel !== null) samples.push(sampleOf(this.consult(sequel)));
      const opinions = this.consult(view);
      line.push({ ...sampleOf(opinions), seats: living });
      const isLong = !options.ruleset?.includes("constrictor");
      if (living.length === 2 && isLong && random.fraction() < DUEL_CUT) break;
      const actions = styles.map(() => null);
      living.forEach((seat, i) => {
        const { moveFeatures, freeMoves, ...opinion } = opinions[i];
        if (styles[seat] === "greedy") return actions[seat] = greedy.move(game.view(seat));
        actions[seat] = MOVES[opinion[styles[seat]]];
        this.model.habits.learn(moveFeatures, freeMoves, opinion[styles[seat]], habitRate);
        // A liking for one direction would only feed on itself, so the last four weights stay 0.
        this.model.habits.weights.fill(0, -4);
      });
      game.step(actions);
    }
    const last = line.at(-1)!, winner = game.outcome?.winner ?? null;
    let later = new Map(
      last.seats.map((seat, i) => [seat, winner === null ? last.chances[i] : +(seat === winner)]),
    );
    for (const { features, chances, seats } of line.reverse()) {
      const label = chances.map((now, i) =>
        HINDSIGHT * (later.get(seats[i]) ?? 0) + (1 - HINDSIGHT) * now
      );
      later = new Map(seats.map((seat, i) => [seat, label[i]]));
      samples.push({ features, chances: label });
    }
    return samples;
  }

  /** By snake: what it sees, its chance by its own search, and its move in each style. */
  private consult(view: BattlesnakeView) {
    const { position, tree } = this.searchFor(view);
    const [me] = position.snakes, { survey } = tree;
    return view.board.snakes.map((you) => {
      position.load({ ...view, you });
      survey.run();
      const features = new Float32Array(SNAKE_FEATURES);
      const moveFeatures = new Float32Array(4 * MOVE_FEATURES);
      measureSnake(features, position, survey.holdings, 0);
      const freeMoves = measureMoves(moveFeatures, position, me, survey.holdings[0]);
      const targets = MOVES.map((_, move) => position.freeNeighbour(me.head, move));
      const free = position.freeMoves(me);
      tree.grow(position.snakes.map(() => this.model.habits), free.length > 1 ? TRIES : 4);
      // So few tries mostly follow the habits, so the moves are ranked by their results.
      const chance = (move: number): number => tree.chanceAfter(move);
      const [bold = 0] = free.sort((a, b) => chance(b) - chance(a));
      const careful = free.find((move) =>
        (threatsAt(position, me, targets[move]) & (EQUAL | LONGER)) === 0 &&
        chance(move) > 0.3 * chance(bold)
      ) ?? bold;
      return { features, moveFeatures, freeMoves, chance: chance(bold) + 1e-4, bold, careful };
    });
  }

  private searchFor(view: BattlesnakeView) {
    const { game: { ruleset: { name }, map }, board: { width, snakes } } = view;
    const key = `${name} ${map} ${width} ${snakes.length}`;
    if (!this.searches.has(key)) {
      const position = new Position(gridOf(view, false), view);
      this.searches.set(key, {
        position,
        tree: new Tree(position, this.model.network, SETTINGS, TRIES),
      });
    }
    return this.searches.get(key)!;
  }
}

/** Each snake's search is a little hopeful, so the chances are scaled to add up to 1. */
function sampleOf(opinions: { features: Float32Array; chance: number }[]): Sample {
  const total = opinions.reduce((sum, { chance }) => sum + chance, 0);
  return {
    features: opinions.map(({ features }) => features),
    chances: opinions.map(({ chance }) => chance / total),
  };
}
