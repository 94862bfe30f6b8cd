/** Standard 11x11 duels between two copies of the champion, and what they teach. */

import type { BattlesnakeView } from "botcade/battlesnake";
import { newGame } from "botcade/engine";
import { Evaluation, SCALE } from "../../../bots/battlesnake/_champion/duel/evaluation.ts";
import {
  crowding,
  FEATURES,
  measure,
  standing,
} from "../../../bots/battlesnake/_champion/duel/features.ts";
import { Grid } from "../../../bots/battlesnake/_champion/grid.ts";
import { Position } from "../../../bots/battlesnake/_champion/position.ts";
import { DuelSearcher } from "../../../bots/battlesnake/_champion/duel/searcher.ts";
import { Random } from "../../../src/core/random.ts";
import { type Sample, sigmoid } from "./regression.ts";
import { detour, HINDSIGHT, MAX_TURNS } from "./labels.ts";

export const COLUMNS = 6;
const NODES = 1000;
const GRID = new Grid(11, 11, false, true);

/** Plays the champion against itself, and labels the positions by TD(λ). */
export function playDuel(seed: number): Sample[] {
  const game = newGame("battlesnake", { seed, seats: 2, options: { steps: MAX_TURNS } });
  const random = Random.fromSeed(seed, 1);
  const newPair = (): DuelSearcher[] => [0, 1].map(() => new DuelSearcher(game.view(0), NODES));
  const players = newPair(), judges = newPair();
  const line: { view: BattlesnakeView; chance: number | null }[] = [];
  const samples: Sample[] = [];
  while (game.outcome === null) {
    const view = game.view(0);
    const { moves, chance } = consult(players, view);
    line.push({ view, chance });
    const sequel = detour(view, random);
    const verdict = sequel && consult(judges, sequel).chance;
    if (sequel !== null && verdict !== null) samples.push(sampleOf(sequel, verdict));
    game.step(moves);
  }
  let label = game.outcome.winner === null ? 0.5 : 1 - game.outcome.winner;
  for (const { view, chance } of line.reverse()) {
    label = HINDSIGHT * label + (1 - HINDSIGHT) * (chance ?? label);
    if (view.turn % 2 === 0) samples.push(sampleOf(view, label));
  }
  return samples;
}

/** Each search assumes the worst, so the two sides' chances are averaged. Null if neither searched. */
function consult(pair: DuelSearcher[], view: BattlesnakeView) {
  const moves = pair.map((one, seat) => one.choose({ ...view, you: view.board.snakes[seat] }));
  const chances = pair.flatMap(({ search }, seat) =>
    search.depth === 0 ? [] : [sigmoid((seat === 0 ? 1 : -1) * search.score / SCALE)]
  );
  return { moves, chance: chances.length === 0 ? null : (chances[0] + chances.at(-1)!) / 2 };
}

function sampleOf(view: BattlesnakeView, chance: number): Sample {
  const position = new Position(GRID, view);
  position.load(view);
  const { flood } = new Evaluation(position);
  const [me, rival] = position.snakes;
  flood.run(rival);
  const crowded = crowding(position, me, rival);
  const inputs = new Float32Array(COLUMNS * FEATURES.length);
  const features = new Float64Array(FEATURES.length);
  const sides = [[me, rival, flood.mine, 1], [rival, me, flood.theirs, -1]] as const;
  for (const [snake, other, territory, sign] of sides) {
    measure(features, position, snake, other, territory);
    features.forEach((value, feature) => {
      const at = COLUMNS * feature + 2 * standing(snake, other);
      inputs[at] += sign * value * (1 - crowded);
      inputs[at + 1] += sign * value * crowded;
    });
  }
  return { inputs, chance };
}
