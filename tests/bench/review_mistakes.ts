/** Plants one mistake in each game, and counts how often a review finds it to be the worst moment. */

import { DIRECTIONS, floodFill, nextCell, safeMoves } from "botcade/snake";
import { Field } from "../../bots/_duelist/field.ts";
import { WayOut } from "../../bots/_judge/way_out.ts";
import { MOVES, NO_CELL } from "../../bots/battlesnake/_champion/grid.ts";
import { DECIDED } from "../../bots/battlesnake/_champion/duel/search.ts";
import { DuelSearcher } from "../../bots/battlesnake/_champion/duel/searcher.ts";
import champion from "../../bots/champion.ts";
import greedy from "../../bots/greedy.ts";
import { Random } from "../../src/core/random.ts";
import { record, reviewer } from "../review/support.ts";
import { scratch } from "../support/program.ts";
import { report } from "./report.ts";

/** The judges were tuned on seeds below this one. */
const FIRST_SEED = 1000;
const GAMES = 100;
/** A planted move must kill at least this many steps later. */
const DELAY = 4;
/** Ten times the most that each judge gives a move. */
const DEEP = { nodes: 600_000, cells: 15_000_000 };
const PLAYER_NODES = 4000;
/** To save time, a move gets the deep search only if a glance rates it this far below the best. */
const GLANCE = { nodes: 1000, gap: 500 };

/** Two small champions duel. From a random turn on, seat 0 plays the first lost move that it has. */
function battlesnakeGame(seed) {
  const from = 20 + Random.fromSeed(seed).below(80);
  const players = [];
  let prover, planted, deadBy;
  const recording = record("battlesnake", ["bot", "bot"], (view, seat) => {
    // The rival takes over the deep search, to find its win. New food may still spoil that.
    if (view.turn > deadBy) return "up";
    if (seat === 1 && view.turn >= planted) return prover.choose(view);
    const own = (players[seat] ??= new DuelSearcher(view, PLAYER_NODES)).choose(view);
    if (seat === 1 || planted !== undefined || view.turn < from) return own;
    const { position, search } = prover ??= new DuelSearcher(view, DEEP.nodes);
    position.load(view);
    const rate = (move, nodes) => search.rate(MOVES.indexOf(move), nodes);
    const isLostLate = (score) => score < -DECIDED && score + 2 * DECIDED - view.turn > DELAY;
    const lost = MOVES.find((move, index) =>
      move !== own && position.freeNeighbour(position.snakes[0].head, index) !== NO_CELL &&
      rate(move, GLANCE.nodes) < rate(own, GLANCE.nodes) - GLANCE.gap &&
      isLostLate(rate(move, DEEP.nodes))
    );
    if (lost === undefined || rate(own, DEEP.nodes) < -DECIDED) return own;
    planted = view.turn;
    deadBy = rate(lost, DEEP.nodes) + 2 * DECIDED;
    return lost;
  }, { seed, settings: { steps: "300" } });
  const { winner, steps } = recording.result;
  return winner === 1 && steps <= deadBy ? { recording, planted } : {};
}

/** The greedy bot, kept out of traps until a random step, and then sent into the first that it meets. */
function snakeGame(seed) {
  const from = 300 + Random.fromSeed(seed).below(1200);
  let field, wayOut, planted;
  const recording = record("snake", ["bot"], (view) => {
    field ??= new Field(view);
    wayOut ??= new WayOut(field);
    field.load(view);
    const hasWayOut = (move) => wayOut.after(view, DIRECTIONS.indexOf(move), DEEP.cells);
    const room = (move) => floodFill(view, nextCell(view.me.head, move)).length;
    const moves = safeMoves(view);
    if (planted !== undefined) return moves.sort((a, b) => room(b) - room(a))[0] ?? "up";
    const safe = [greedy.move(view), ...moves].find((move) =>
      moves.includes(move) && hasWayOut(move)
    );
    const lost = view.step >= from && safe !== undefined &&
      moves.find((move) => room(move) >= DELAY && hasWayOut(move) === false);
    if (lost) planted = view.step;
    return lost || (safe ?? "up");
  }, { seed, settings: { size: "20x20" } });
  return { recording, planted };
}

/** The champion fills a board, which it could not do after a mistake. */
function cleanSnakeGame(seed) {
  let memory;
  const move = (view) => champion.move(view, memory ??= champion.start(view));
  return record("snake", ["bot"], move, { seed, settings: { size: "8x8" } });
}

using folder = scratch();
using judge = reviewer(folder);

const KINDS = [
  ["Battlesnake", battlesnakeGame, (recording) => judge.review(recording, 1), "the winner's play"],
  ["Snake alone", snakeGame, ({ seed }) => judge.review(cleanSnakeGame(seed)), "a filled board"],
];
for (const [name, play, reviewClean, clean] of KINDS) {
  let [games, found, alarms] = [0, 0, 0];
  for (let seed = FIRST_SEED; games < GAMES; seed++) {
    const { recording, planted } = play(seed);
    if (planted === undefined || recording.result.steps - 1 - planted < DELAY) continue;
    games++;
    const { moments } = await judge.review(recording);
    found += Number(moments[0]?.step === planted);
    const cleanReview = await reviewClean(recording);
    alarms += Number(cleanReview.moments.length > 0);
  }
  const isMet = found >= 0.9 * games;
  report(`${name}: the planted move is the worst`, `${found} of ${games}`, "90%", isMet);
  report(`${name}: an alarm in ${clean}`, `${alarms} of ${games}`, "no target", true);
}
