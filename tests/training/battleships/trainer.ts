/** Policy gradient: draws each shot by its rating, then favours those that beat the baseline. */

import { countBeside, HIT } from "../../../bots/battleships/_champion/chart.ts";
import { surveyor } from "../../../bots/battleships/_champion/surroundings.ts";
import type { Random } from "../../../src/core/random.ts";
import { Baseline, cluesOf } from "./baseline.ts";
import { Learner } from "./learner.ts";
import type { Practice } from "./practice.ts";

/** The share of a shot's advantage that passes to the shot before. Less is steadier, but biased. */
const CREDIT_PASSED = 0.7;
const PAYOFF_RATE = 0.001;
/** Smaller pulls on a rating are not worth their time. */
const SLIGHTEST_PULL = 0.003;

/** What learns from one kind of turn, hunting or finishing. */
interface Role {
  learner: Learner;
  /** The usual advantage of a shot at `SHIP`, `SHORE` and `DEEP`. */
  payoffs: number[];
}

interface Turn {
  role: Role;
  clues: number[];
  choices: { figures: number[]; truth: number }[];
  chances: number[];
  chosen: number;
}

export class Trainer {
  readonly hunting: Role;
  readonly finishing: Role;
  readonly #baseline: Baseline;
  readonly #random: Random;

  /** `sample` only shows which figures and clues there are. */
  constructor(sample: Practice, random: Random) {
    const names = Object.keys(surveyor(sample.chart, sample)(sample.chart.open[0]));
    this.hunting = { learner: new Learner(names, random), payoffs: [0, 0, 0] };
    this.finishing = { learner: new Learner(names, random), payoffs: [0, 0, 0] };
    this.#baseline = new Baseline(cluesOf(sample).length);
    this.#random = random;
  }

  /** Plays `games` to the end, takes one step of `stepSize`, and returns the shots fired. */
  train(games: Practice[], stepSize: number): number {
    let shots = 0;
    for (const game of games) {
      const turns = this.#play(game);
      this.#review(turns);
      turns.forEach(({ clues }, shot) => this.#baseline.observe(clues, turns.length - shot));
      shots += turns.length;
    }
    this.#baseline.fit();
    for (const { learner } of [this.hunting, this.finishing]) learner.step(stepSize);
    return shots;
  }

  #play(game: Practice): Turn[] {
    const { chart, truth } = game;
    const turns: Turn[] = [];
    while (game.blocksLeft > 0) {
      const [role, spots] = chart.hits.length > 0
        ? [this.finishing, chart.open.filter((spot) => countBeside(chart, spot, HIT) > 0)]
        : [this.hunting, chart.open];
      const survey = surveyor(chart, game);
      const choices = spots.map((spot) => ({
        figures: Object.values(survey(spot)),
        truth: truth[spot],
      }));
      const chances = softmax(choices.map(({ figures }) => role.learner.rate(figures)));
      const chosen = draw(chances, this.#random);
      turns.push({ role, clues: cluesOf(game), choices, chances, chosen });
      game.fire(spots[chosen]);
    }
    return turns;
  }

  /** A shot's advantage is the shots that it saved, with a fading share of those saved later. */
  #review(turns: Turn[]): void {
    let [advantage, shotsAfter] = [0, 0];
    for (const turn of turns.toReversed()) {
      const shotsBefore = this.#baseline.shotsLeft(turn.clues);
      advantage = shotsBefore - 1 - shotsAfter + CREDIT_PASSED * advantage;
      shotsAfter = shotsBefore;
      reinforce(turn, advantage);
    }
  }
}

/** Every choice learns from its usual payoff, so only the surprise rests on the one that was drawn. */
function reinforce({ role, choices, chances, chosen }: Turn, advantage: number): void {
  const { learner, payoffs } = role;
  const expected = choices.reduce((total, { truth }, i) => total + chances[i] * payoffs[truth], 0);
  const surprise = advantage - (payoffs[choices[chosen].truth] - expected);
  choices.forEach(({ figures, truth }, i) => {
    const pull = chances[i] * (payoffs[truth] - expected) +
      surprise * (Number(i === chosen) - chances[i]);
    if (Math.abs(pull) >= SLIGHTEST_PULL) learner.favour(figures, pull);
  });
  payoffs[choices[chosen].truth] += PAYOFF_RATE * surprise * (1 - chances[chosen]);
}

function softmax(ratings: number[]): number[] {
  const highest = Math.max(...ratings);
  const odds = ratings.map((rating) => Math.exp(rating - highest));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

function draw(chances: number[], random: Random): number {
  let left = random.fraction();
  let index = 0;
  while (index < chances.length - 1 && (left -= chances[index]) >= 0) index++;
  return index;
}
