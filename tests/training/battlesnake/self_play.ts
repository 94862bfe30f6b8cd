import { type BattlesnakeView, safeMoves, simulate } from "botcade/battlesnake";
import { newGame } from "botcade/engine";
import { SCALE } from "../../../bots/battlesnake/_champion/evaluation.ts";
import { Searcher } from "../../../bots/battlesnake/_champion/searcher.ts";
import type { Weights } from "../../../bots/battlesnake/_champion/weights.ts";
import { Random } from "../../../src/core/random.ts";

/** A position, and the chance that `view.you` wins from it. */
export interface Sample {
  view: BattlesnakeView;
  chance: number;
}

const NODES = 1000;
const MAX_TURNS = 900;
/** How much of a position's label comes from the next turn's, and not from its own search. */
const HINDSIGHT = 0.9;
/** A search meets positions that no good game reaches, so some turns also get a random sequel. */
const DETOURS_A_TURN = 0.3;
const DETOUR_TURNS = 5;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Plays a standard duel of the champion against itself, and labels its positions by TD(λ). */
export function selfPlay(seed: number, weights: Weights): Sample[] {
  const game = newGame("battlesnake", { seed, seats: 2, options: { steps: MAX_TURNS } });
  const random = Random.fromSeed(seed, 1);
  const newPair = (): Searcher[] => [0, 1].map(() => new Searcher(game.view(0), NODES, weights));
  const players = newPair(), judges = newPair();
  const line: { view: BattlesnakeView; chance: number | null }[] = [];
  const samples: Sample[] = [];
  while (game.outcome === null) {
    const view = game.view(0);
    const { moves, chance } = consult(players, view);
    line.push({ view, chance });
    const sequel = random.fraction() < DETOURS_A_TURN ? detour(view, random) : null;
    const verdict = sequel && consult(judges, sequel).chance;
    if (sequel !== null && verdict !== null) samples.push({ view: sequel, chance: verdict });
    game.step(moves);
  }
  let label = game.outcome.winner === null ? 0.5 : 1 - game.outcome.winner;
  for (const { view, chance } of line.reverse()) {
    label = HINDSIGHT * label + (1 - HINDSIGHT) * (chance ?? label);
    if (view.turn % 2 === 0) samples.push({ view, chance: label });
  }
  return samples;
}

/** Each search assumes the worst, so the two sides' chances are averaged. Null if neither searched. */
function consult(pair: Searcher[], view: BattlesnakeView) {
  const moves = pair.map((one, seat) => one.choose({ ...view, you: view.board.snakes[seat] }));
  const chances = pair.flatMap(({ search }, seat) =>
    search.depth === 0 ? [] : [sigmoid((seat === 0 ? 1 : -1) * search.score / SCALE)]
  );
  return { moves, chance: chances.length === 0 ? null : (chances[0] + chances.at(-1)!) / 2 };
}

/** The view after a few random turns; null if a snake dies in them. */
function detour(view: BattlesnakeView, random: Random): BattlesnakeView | null {
  for (let turns = 1 + random.below(DETOUR_TURNS); turns > 0; turns--) {
    const moves = view.board.snakes.map((snake) => {
      const safe = safeMoves(view, snake);
      return [snake.id, safe.length > 0 ? random.pick(safe) : "up"];
    });
    const { board, eliminated } = simulate(view, Object.fromEntries(moves));
    if (eliminated.length > 0) return null;
    // Turn 0 keeps the judges from taking it for the sequel of the last position that they saw.
    view = { ...view, turn: 0, board, you: board.snakes[0] };
  }
  return view;
}
