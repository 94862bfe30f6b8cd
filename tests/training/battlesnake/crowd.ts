/** Training for standard games of three snakes or more. */

import type { BattlesnakeView } from "botcade/battlesnake";
import { newGame } from "botcade/engine";
import {
  CROWD_FEATURES,
  measureInCrowd,
} from "../../../bots/battlesnake/_champion/crowd_features.ts";
import { SCALE } from "../../../bots/battlesnake/_champion/evaluation.ts";
import { nearestRival } from "../../../bots/battlesnake/_champion/rivals.ts";
import { Searcher } from "../../../bots/battlesnake/_champion/searcher.ts";
import { Random } from "../../../src/core/random.ts";
import { type Sample, sigmoid } from "./regression.ts";
import { detour, HINDSIGHT, MAX_TURNS, NODES } from "./self_play.ts";

/** The seeds take these in turn. Most are the ladder's usual game. */
const SETUPS = [
  ...Array(10).fill({ size: "11x11", seats: 4 }),
  { size: "11x11", seats: 8 },
  { size: "19x19", seats: 8 },
];
/** A search expects its rivals to gang up, so what it calls lost is not always lost. */
const LEAST_CHANCE = 0.005;

/** By the board's width and the number of snakes. Reusing them saves building their tables. */
const searchers = new Map<string, Searcher>();

export const crowd = { file: "crowd_weights.ts", features: CROWD_FEATURES, columns: 1, selfPlay };

/** Plays the champion in every seat until two are left, and labels the positions by TD(λ). */
function selfPlay(seed: number): Sample[] {
  const { size, seats } = SETUPS[seed % SETUPS.length];
  const game = newGame("battlesnake", { seed, seats, options: { size, steps: MAX_TURNS } });
  const random = Random.fromSeed(seed, 1);
  const turns: Map<string, Sample>[] = [];
  const samples: Sample[] = [];
  while (game.outcome === null) {
    const view = game.view(game.toAct[0]);
    const opinions = consult(view);
    turns.push(opinions);
    if (opinions.size === 2) break;
    const sequel = detour(view, random);
    if (sequel !== null) samples.push(...consult(sequel).values());
    game.step(game.scores.map((_, seat) => opinions.get(game.view(seat).you.id)?.move ?? null));
  }
  for (let turn = turns.length - 2; turn >= 0; turn--) {
    for (const [id, sample] of turns[turn]) {
      const later = turns[turn + 1].get(id)?.chance ?? 0;
      sample.chance = HINDSIGHT * later + (1 - HINDSIGHT) * sample.chance;
      samples.push(sample);
    }
  }
  return samples;
}

/** By snake. Each search assumes the worst, so the chances are scaled to add up to 1. */
function consult(view: BattlesnakeView) {
  const opinions = view.board.snakes.map((you) => {
    const searcher = searcherFor(view);
    const { position, evaluation, search } = searcher;
    const move = searcher.choose({ ...view, you });
    const score = search.depth === 0 ? evaluation.score() : search.score;
    const features = new Float64Array(CROWD_FEATURES.length);
    const nearest = nearestRival(position);
    evaluation.flood.run(nearest);
    measureInCrowd(features, position, nearest, evaluation.flood.mine);
    const chance = Math.max(LEAST_CHANCE, sigmoid(score / SCALE));
    return { id: you.id, move, chance, inputs: Float32Array.from(features) };
  });
  const total = opinions.reduce((sum, { chance }) => sum + chance, 0);
  return new Map(opinions.map((one) => [one.id, { ...one, chance: one.chance / total }]));
}

function searcherFor(view: BattlesnakeView): Searcher {
  const key = `${view.board.width} ${view.board.snakes.length}`;
  if (!searchers.has(key)) searchers.set(key, new Searcher(view, NODES));
  return searchers.get(key)!;
}
