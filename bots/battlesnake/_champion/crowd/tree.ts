import { MAX_PLY, type Position } from "../position.ts";
import type { Habits } from "./habits.ts";
import { measureMoves, MOVE_FEATURES } from "./move_features.ts";
import type { Network } from "./network.ts";
import { measureSnake, SNAKE_FEATURES } from "./snake_features.ts";
import { Survey } from "./survey.ts";

export interface TreeSettings {
  /** How much the champion favours a move for having tried it seldom. */
  exploration: number;
  /** How strongly a rival leaves its habits for a move that the search has found better for it. */
  cunning: number;
  /** Added to the champion's own rating. The more it expects to win, the less it risks. */
  confidence: number;
  /** A rival further away than this always makes its likeliest move, which keeps the tree narrow. */
  reach: number;
}

const ROOT = 0;
const NO_NODE = 0;
/** Whatever its habits, a snake is given this chance of moving at random. */
const SURPRISE = 0.06;
/** A tree has at most this many nodes, which take about a second to grow. */
const MOST_NODES = 2 ** 17;
/** The clock is read after this many tries, which take well under a millisecond. */
const TRIES_A_READING = 32;
/** The turns of the expected way that are marked. A longer way is a guess, and crosses itself. */
const SHOWN_TURNS = 4;

/**
 * Monte Carlo tree search for simultaneous moves. At each node every snake chooses for its own
 * chance of winning, from its own record of what its moves brought there, and without seeing the
 * others' choices. Each try ends at a new node, which the network judges.
 */
export class Tree {
  readonly survey: Survey;
  /** By node. A node's children are a linked list, and `turn` is a hash of the moves that led there. */
  private readonly firstChild: Int32Array;
  private readonly nextSibling: Int32Array;
  private readonly turn: Int32Array;
  private readonly visits: Int32Array;
  /** By node and snake: the sum of its chances in all visits. */
  private readonly totals: Float32Array;
  /** By node and snake: the move that it made there last. */
  private readonly moves: Uint8Array;
  /** By node, snake and move. */
  private readonly priors: Float32Array;
  private readonly tries: Float32Array;
  private readonly wins: Float32Array;
  private size = 0;
  private readonly capacity: number;
  /** By snake, its chance of winning at the end of the current try. */
  private readonly outcome: Float64Array;
  private readonly appeals = new Float64Array(4);
  private readonly snakeFeatures = new Float32Array(SNAKE_FEATURES);
  private readonly moveFeatures = new Float32Array(4 * MOVE_FEATURES);
  private habits: Habits[] = [];

  constructor(
    private readonly position: Position,
    private readonly network: Network,
    private readonly settings: TreeSettings,
    mostTries: number,
  ) {
    const capacity = this.capacity = Math.min(MOST_NODES, Math.ceil(mostTries) + 1);
    const snakes = position.snakes.length;
    this.survey = new Survey(position);
    this.firstChild = new Int32Array(capacity);
    this.nextSibling = new Int32Array(capacity);
    this.turn = new Int32Array(capacity);
    this.visits = new Int32Array(capacity);
    this.totals = new Float32Array(capacity * snakes);
    this.moves = new Uint8Array(capacity * snakes);
    this.priors = new Float32Array(capacity * snakes * 4);
    this.tries = new Float32Array(capacity * snakes * 4);
    this.wins = new Float32Array(capacity * snakes * 4);
    this.outcome = new Float64Array(snakes);
  }

  /** Searches the position as loaded, or only the champion's `firstMove`. `habits` are by snake. */
  grow(habits: Habits[], tries: number, deadline = Infinity, firstMove?: number): void {
    this.habits = habits;
    this.size = 0;
    this.addNode();
    if (firstMove !== undefined) this.priors.fill(0, 0, 4)[firstMove] = 1;
    for (let done = 1; done < tries + 1 && this.size < this.capacity; done++) {
      this.descend(ROOT);
      if (deadline !== Infinity && done % TRIES_A_READING === 0 && Date.now() >= deadline) break;
    }
  }

  /** The move that `snake` has tried most at `node`. */
  bestMove(snake = 0, node = ROOT): number {
    const first = 4 * this.slotOf(node, snake);
    const count = (move: number): number => this.tries[first + move] + this.priors[first + move];
    return [1, 2, 3].reduce((best, move) => count(move) > count(best) ? move : best, 0);
  }

  /** The mean of the champion's chances of winning after that first move; 0 if it was never tried. */
  chanceAfter(move: number): number {
    return this.wins[move] / Math.max(1, this.tries[move]);
  }

  /** Plays out the moves that were tried most, and calls `visit` after each turn. */
  followLine(visit: () => void): void {
    const { position, position: { snakes } } = this;
    let node = ROOT;
    do {
      snakes.forEach((_, i) => this.moves[this.slotOf(node, i)] = this.bestMove(i, node));
      node = this.childOf(node, this.play(node));
      visit();
    } while (node !== NO_NODE && position.ply < SHOWN_TURNS && !this.isOver());
    while (position.ply > 0) position.takeBack();
  }

  private isOver(): boolean {
    const { snakes, living, ply } = this.position;
    return !snakes[0].isAlive || living === 1 || ply === MAX_PLY;
  }

  private slotOf(node: number, snake: number): number {
    return node * this.outcome.length + snake;
  }

  /** Makes one try from `node`, and leaves its result in `outcome`. */
  private descend(node: number): void {
    const { position, position: { snakes }, outcome, totals, visits, moves } = this;
    const first = this.slotOf(node, 0);
    if (this.isOver()) {
      for (let i = 0; i < snakes.length; i++) outcome[i] = totals[first + i] / visits[node];
    } else {
      moves[first] = this.decide(node);
      const round = this.tries[4 * first + moves[first]];
      for (let i = 1; i < snakes.length; i++) {
        moves[first + i] = snakes[i].isAlive ? this.imitate(node, i, round) : 0;
      }
      const turn = this.play(node), child = this.childOf(node, turn);
      if (child === NO_NODE) this.addChild(node, turn);
      else this.descend(child);
      position.takeBack();
      for (let i = 0; i < snakes.length; i++) {
        const at = 4 * (first + i) + moves[first + i];
        this.tries[at]++;
        this.wins[at] += outcome[i];
      }
    }
    visits[node]++;
    for (let i = 0; i < snakes.length; i++) totals[first + i] += outcome[i];
  }

  /** Plays the `moves` of `node`, and returns their hash. */
  private play(node: number): number {
    const { position, position: { snakes } } = this;
    let turn = 0;
    for (let i = 0; i < snakes.length; i++) {
      if (!snakes[i].isAlive) continue;
      const move = this.moves[this.slotOf(node, i)];
      snakes[i].target = position.freeNeighbour(snakes[i].head, move);
      turn = Math.imul(turn, 5) + move | 0;
    }
    position.play();
    return turn;
  }

  private childOf(parent: number, turn: number): number {
    let child = this.firstChild[parent];
    while (child !== NO_NODE && this.turn[child] !== turn) child = this.nextSibling[child];
    return child;
  }

  private addChild(parent: number, turn: number): void {
    const child = this.size;
    this.turn[child] = turn;
    this.nextSibling[child] = this.firstChild[parent];
    this.firstChild[parent] = child;
    this.addNode();
  }

  /** The move with the highest upper confidence bound (PUCT). */
  private decide(node: number): number {
    const { priors, tries, wins } = this;
    const slot = this.slotOf(node, 0), visits = this.visits[node];
    const mean = this.totals[slot] / visits;
    const urge = this.settings.exploration * Math.sqrt((mean * (1 - mean) + 0.001) * visits);
    let best = 0, most = -1;
    for (let move = 0; move < 4; move++) {
      const at = 4 * slot + move;
      if (priors[at] === 0) continue;
      // Each first move gets some tries, so that a bad start does not hide the best gamble.
      if (node === ROOT && tries[at] * tries[at] < visits) return move;
      const bound = (tries[at] === 0 ? mean : wins[at] / tries[at]) +
        urge * priors[at] / (1 + tries[at]);
      if (bound <= most) continue;
      best = move;
      most = bound;
    }
    return best;
  }

  /**
   * A move drawn by the rival's habits, bent towards what has gone well for it here. `round` counts
   * the earlier tries of the champion's move. Round 0 draws the likeliest move, and later rounds
   * step evenly through the rest, so all the champion's moves are compared on the same replies.
   */
  private imitate(node: number, snake: number, round: number): number {
    const { priors, tries, wins, appeals, settings, position: { grid, snakes } } = this;
    const slot = this.slotOf(node, snake), mean = this.totals[slot] / this.visits[node];
    const weight = settings.cunning / (mean + 0.01);
    let best = 0, total = 0;
    for (let move = 0; move < 4; move++) {
      const at = 4 * slot + move, count = tries[at];
      const gain = weight * (wins[at] - count * mean) / (count + 1);
      total += appeals[move] = count === 0 ? priors[at] : priors[at] * Math.exp(Math.min(gain, 20));
      if (appeals[move] > appeals[best]) best = move;
    }
    if (grid.distance(snakes[0].head, snakes[snake].head) > settings.reach) return best;
    // The multiples of an irrational number spread evenly, and each rival has a number of its own.
    const draw = round * Math.sqrt(4 * snake - 1);
    let rest = (draw - Math.floor(draw)) * total;
    for (let i = 0; i < 4; i++) {
      rest -= appeals[best + i & 3];
      if (rest < 0) return best + i & 3;
    }
    return best;
  }

  /** Adds a node for the position as it stands, and leaves the network's verdict in `outcome`. */
  private addNode(): void {
    const { position, position: { snakes }, outcome, survey: { holdings } } = this;
    const node = this.size++, first = this.slotOf(node, 0);
    this.firstChild[node] = NO_NODE;
    this.visits[node] = 1;
    if (position.living > 1) this.survey.run();
    let total = 0;
    for (let i = 0; i < snakes.length; i++) {
      outcome[i] = snakes[i].isAlive ? 1 : 0;
      if (snakes[i].isAlive && position.living > 1) {
        measureSnake(this.snakeFeatures, position, holdings, i);
        const bonus = i === 0 ? this.settings.confidence : 0;
        outcome[i] = Math.exp(this.network.rate(this.snakeFeatures) + bonus);
        if (snakes[0].isAlive) this.setPriors(first + i, i);
      }
      total += outcome[i];
    }
    for (let i = 0; i < snakes.length; i++) {
      this.totals[first + i] = outcome[i] = total === 0 ? 0 : outcome[i] / total;
    }
  }

  private setPriors(slot: number, snake: number): void {
    const { position, moveFeatures, survey: { holdings } } = this;
    const freeMoves = measureMoves(moveFeatures, position, position.snakes[snake], holdings[snake]);
    const chances = this.habits[snake].predict(moveFeatures, freeMoves);
    for (let move = 0; move < 4; move++) {
      const at = 4 * slot + move;
      this.priors[at] = (freeMoves >> move & 1) * (chances[move] * (1 - SURPRISE) + SURPRISE / 3);
      this.tries[at] = this.wins[at] = 0;
    }
  }
}
