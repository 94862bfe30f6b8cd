import { type Evaluation, SCALE } from "./evaluation.ts";
import { NO_CELL } from "./grid.ts";
import { MAX_PLY, type Position } from "./position.ts";
import { Wanderer } from "./wanderer.ts";

/** How much a move is favoured for having been tried seldom. */
const EXPLORATION = 0.4;
/** The chance that a rival at a fork takes the larger room. The champion always does. */
const RIVAL_CARE = 0.5;
/** A lost game is worth this much for each turn that it lasts, so that a loss is put off. */
const TURN_WORTH = 0.001;
/** The tree grows no further than this many branchings. */
const TREE_SIZE = 2 ** 16;

/**
 * Monte Carlo tree search, for constrictor among three or more. There a death clears a whole body
 * off the board, so the room that a snake holds says little about who will last. The tree holds only
 * the champion's moves, and the rivals wander anew in each game, so it looks many turns ahead.
 */
export class Playouts {
  /** The chance of winning that the last search gave to its move; null if there was no choice. */
  chance: number | null = null;
  private readonly wanderer: Wanderer;
  /** By `4 * branching + move`. The first branching is the root, so 0 in `next` means none. */
  private readonly tries = new Int32Array(4 * TREE_SIZE);
  private readonly wins = new Float64Array(4 * TREE_SIZE);
  private readonly next = new Int32Array(4 * TREE_SIZE);
  private branchings = 0;
  private nodesLeft = 0;

  constructor(
    private readonly position: Position,
    private readonly evaluation: Evaluation,
    private readonly nodes: number,
  ) {
    this.wanderer = new Wanderer(position);
  }

  /** The best move in the position as loaded. It stops when its nodes are spent, or at `deadline`. */
  choose(deadline: number): number {
    const { position, tries, wins, next } = this;
    const moves = [0, 1, 2, 3]
      .filter((move) => position.freeNeighbour(position.snakes[0].head, move) !== NO_CELL);
    this.chance = null;
    if (moves.length < 2) return moves[0] ?? 0;
    for (const counts of [tries, wins, next]) counts.fill(0, 0, 4 * this.branchings);
    this.branchings = 1;
    this.nodesLeft = this.nodes;
    do {
      this.descend(0);
      while (position.ply > 0) position.takeBack();
    } while (this.nodesLeft > 0 && (deadline === Infinity || Date.now() < deadline));
    const best = moves.reduce((best, move) => tries[move] > tries[best] ? move : best);
    this.chance = wins[best] / tries[best];
    return best;
  }

  /** Plays one game through the tree from `branching`, and returns what it was worth. */
  private descend(branching: number): number {
    const { position, next } = this;
    const [me] = position.snakes;
    const move = this.select(branching), branch = 4 * branching + move;
    me.target = position.freeNeighbour(me.head, move);
    this.playTurn();
    const worth = next[branch] !== 0 && !this.isOver()
      ? this.descend(next[branch])
      : this.playOut();
    if (next[branch] === 0 && this.branchings < TREE_SIZE) next[branch] = this.branchings++;
    this.tries[branch]++;
    this.wins[branch] += worth;
    return worth;
  }

  /** The free move with the highest upper confidence bound. One that is untried comes first. */
  private select(branching: number): number {
    const { position, tries, wins, wanderer } = this;
    const first = 4 * branching;
    const log = Math.log(1 + tries[first] + tries[first + 1] + tries[first + 2] + tries[first + 3]);
    let best = 0, most = -Infinity;
    for (let move = 0; move < 4; move++) {
      if (position.freeNeighbour(position.snakes[0].head, move) === NO_CELL) continue;
      const count = tries[first + move];
      const bound = count === 0
        ? 1000 + wanderer.random()
        : wins[first + move] / count + EXPLORATION * Math.sqrt(log / count);
      if (bound > most) {
        most = bound;
        best = move;
      }
    }
    return best;
  }

  private playOut(): number {
    const { position } = this;
    const [me] = position.snakes;
    while (!this.isOver()) {
      this.wanderer.steer(me, 1);
      this.playTurn();
    }
    if (!me.isAlive) return position.living === 0 ? 0.5 : TURN_WORTH * position.ply;
    return position.living === 1 ? 1 : 1 / (1 + Math.exp(-this.evaluation.score() / SCALE));
  }

  private isOver(): boolean {
    const { snakes, living, ply } = this.position;
    return !snakes[0].isAlive || living === 1 || ply === MAX_PLY;
  }

  /** Plays a turn once the champion has its move. */
  private playTurn(): void {
    const { position, position: { snakes } } = this;
    for (let i = 1; i < snakes.length; i++) {
      if (snakes[i].isAlive) this.wanderer.steer(snakes[i], RIVAL_CARE);
    }
    this.nodesLeft -= position.living / 2;
    position.play();
  }
}
