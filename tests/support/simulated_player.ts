/** Simulated players of Snake, which react late and sometimes slip. */

import { floodFill, nextCell, safeMoves, shortestPath } from "botcade/snake";
import { Random } from "../../src/core/random.ts";

/**
 * `reactionMs` passes before a new goal is noticed. `slip` is the chance that a turn comes a step
 * late, at five steps a second; it grows with the speed. A turn away from a crash gets more care.
 */
export const SKILLS = {
  beginner: { reactionMs: 700, slip: 0.15, crashSlip: 0.015, wantsGold: 0.5 },
  practised: { reactionMs: 300, slip: 0.04, crashSlip: 0.004, wantsGold: 1 },
};

/** Returns a player for one game: a function from a view and the step's length to a move. */
export function simulatedPlayer({ reactionMs, slip, crashSlip, wantsGold }, seed: number) {
  const random = Random.fromSeed(seed, 7);
  let [seen, noticedAt, chasesGold] = ["", 0, false];
  return (view, tickMs: number) => {
    const { me, golden, apples, step } = view;
    const sight = JSON.stringify([apples, golden]);
    if (sight !== seen) {
      seen = sight;
      noticedAt = step + Math.round(reactionMs * (0.5 + random.fraction()) / tickMs);
      chasesGold = random.fraction() < wantsGold;
    }
    const toGold = chasesGold && golden ? shortestPath(view, golden.cell) : null;
    const isInTime = toGold !== null && step + toGold.length <= golden.until;
    const path = step < noticedAt ? null : isInTime ? toGold : shortestPath(view, apples);
    const moves = safeMoves(view);
    const worth = (move) => {
      const cell = nextCell(me.head, move, view);
      if (view.exit?.isOpen && path?.length === 1 && move === path[0]) return Infinity;
      const isPoison = view.poison?.some(({ x, y }) => x === cell.x && y === cell.y);
      const room = Math.min(floodFill(view, cell).length, me.length);
      return 8 * room + (move === path?.[0] ? 4 : isPoison ? -2 : Number(move === me.heading));
    };
    const [wanted = me.heading] = moves.map((move) => [move, worth(move)])
      .sort((a, b) => b[1] - a[1]).map(([move]) => move);
    const chance = (moves.includes(me.heading) ? slip : crashSlip) * 200 / tickMs;
    return random.fraction() < chance ? me.heading : wanted;
  };
}

/** Plays `challenge` on its seed with `choose`, and returns the attempt. */
export function attemptWith(game, challenge, choose, seed = challenge.seeds[0]) {
  const state = game.start({ ...game.options.initial, ...challenge.settings }, seed, ["bot"]);
  let ms = 0;
  while (state.outcome === null) {
    ms += state.tickMs;
    state.step([choose(state.view(0), state.tickMs)]);
  }
  return { steps: state.steps, scores: state.scores, ...state.outcome, seconds: ms / 1000 };
}

/** Returns `bot` as a player for one game. */
export function botPlayer(bot) {
  let memory;
  return (view) => bot.move(view, memory ??= bot.start?.(view));
}
