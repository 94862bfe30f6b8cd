import { NO_CELL } from "./grid.ts";
import type { Position, Snake } from "./position.ts";
import { steer } from "./rivals.ts";

const TRIALS = 40;
/** A trial is survived after this many turns. */
const TRIAL_TURNS = 12;
const TRIAL_NODES = 100;
/** A rival takes the cell of most appeal: a random number below 1, and these. */
const FOOD_APPEAL = 0.5;
const CLOSING_IN_APPEAL = 0.2;

/**
 * Chooses where the search finds every move lost. It supposed that the rivals would all guess the
 * champion's moves and gang up, which they rarely do. So each move is tried against rivals that
 * move partly at random.
 */
export class Gamble {
  private trial = 0;
  private nodesLeft = 0;

  constructor(private readonly position: Position) {}

  /** The move that survives best. Of equals, `favourite`. */
  choose(favourite: number): number {
    let best = favourite, most = -1;
    for (let i = 0; i < 4; i++) {
      const move = (favourite + i) % 4;
      let total = 0;
      for (this.trial = 1; this.trial <= TRIALS; this.trial++) {
        this.nodesLeft = TRIAL_NODES;
        // One escape must outweigh many deaths that are only put off.
        total += 2 ** this.turnsSurvived(move);
      }
      if (total > most) [best, most] = [move, total];
    }
    return best;
  }

  /** From the start of the trial, with `move` now and the best moves after it. */
  private turnsSurvived(move: number): number {
    const { position } = this;
    const { snakes, ply } = position;
    const [me] = snakes;
    me.target = position.freeNeighbour(me.head, move);
    if (me.target === NO_CELL) return ply;
    for (const rival of snakes) {
      if (rival !== me && rival.isAlive) {
        steer(position, rival, (cell) => this.appealOf(rival, cell));
      }
    }
    position.play();
    this.nodesLeft--;
    let most = !me.isAlive ? ply : position.living === 1 ? TRIAL_TURNS : ply + 1;
    for (let next = 0; next < 4 && me.isAlive && most < TRIAL_TURNS; next++) {
      if (this.nodesLeft > 0) most = Math.max(most, this.turnsSurvived(next));
    }
    position.takeBack();
    return most;
  }

  private appealOf(rival: Snake, cell: number): number {
    const { grid, food, ply, snakes: [me] } = this.position;
    const closesIn = grid.distance(cell, me.head) < grid.distance(rival.head, me.head);
    return noise(this.trial, ply, cell) + (grid.has(food, cell) ? FOOD_APPEAL : 0) +
      (closesIn ? CLOSING_IN_APPEAL : 0);
  }
}

/** From 0 to 1. It is a hash, so that every move meets the same rivals in a trial. */
function noise(trial: number, ply: number, cell: number): number {
  const mixed = Math.imul(trial << 16 | cell << 4 | ply, 0x9e3779b1);
  return (Math.imul(mixed ^ mixed >>> 15, 0x2c1b3c6d) >>> 0) / 2 ** 32;
}
