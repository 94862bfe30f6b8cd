import type { Evaluation } from "./evaluation.ts";
import { EMPTY, firstOf, MoveOrder, restOf } from "./move_order.ts";
import { MAX_PLY, type Position, type Snake } from "../position.ts";
import {
  AT_LEAST,
  AT_MOST,
  BEST_MOVE,
  EXACT,
  hintAt,
  nextKey,
  NO_MOVE,
  Table,
  withHint,
} from "./table.ts";

/** A win scores this less its turn, so the search hurries a win and puts off a loss. */
const WIN = 100_000_000;
/** A score beyond this, either way, is a forced result. */
export const DECIDED = WIN / 2;
const INFINITY = 2 * WIN;
/** The champion expects to win an even game, so a draw counts as being somewhat behind. */
const DRAW = -1500;
/** More than any move can use, and still a small integer, which keeps the count quick. */
const MOST_NODES = 2 ** 29;
/** The clock is read after this many nodes, which take well under a millisecond. */
const NODES_A_READING = 256;

/**
 * Iterative-deepening alpha-beta. Snakes move at once, but the search has the champion choose
 * first and the rival reply, so a score holds even against a rival that guesses every move.
 */
export class Search {
  /** Of the last depth that was finished; 0 if there was no choice to make. */
  depth = 0;
  score = 0;
  private nodesLeft = 0;
  private deadline = Infinity;
  private nodesAtReading = 0;
  private move = 0;
  private rootKey = 1;
  /** The rival's best reply, as the last call of `scoreMove` found it. */
  private reply = 0;
  private readonly me: Snake;
  /** Alone, this is the champion's own snake. */
  private readonly rival: Snake;
  private readonly table: Table;
  private readonly myOrder: MoveOrder;
  private readonly rivalOrder: MoveOrder;

  constructor(
    private readonly position: Position,
    private readonly evaluation: Evaluation,
    private readonly nodes: number,
  ) {
    this.me = position.snakes[0];
    this.rival = position.snakes.at(-1)!;
    this.table = new Table(nodes);
    this.myOrder = new MoveOrder(position);
    this.rivalOrder = new MoveOrder(position);
  }

  /** The best move in the position as loaded. It stops when its nodes are spent, or at `deadline`. */
  choose(deadline = Infinity): number {
    const { position, me, rival } = this;
    this.rootKey = nextKey(this.rootKey, me.head, rival.head);
    if (!position.wasForeseen) this.table.forgetScores();
    this.myOrder.fade();
    this.rivalOrder.fade();
    const moves = this.myOrder.movesFrom(me.head, NO_MOVE);
    this.move = firstOf(moves);
    this.depth = 0;
    if (restOf(moves) === EMPTY) return this.move;
    this.nodesLeft = Math.min(this.nodes, MOST_NODES);
    this.deadline = deadline;
    this.nodesAtReading = deadline === Infinity ? -MOST_NODES : this.nodesLeft - NODES_A_READING;
    for (let depth = 1; depth < MAX_PLY; depth++) {
      const score = this.scorePosition(depth, -INFINITY, INFINITY, this.rootKey);
      if (this.nodesLeft <= 0) break;
      this.score = score;
      this.depth = depth;
      if (Math.abs(score) > DECIDED) break;
    }
    return this.move;
  }

  /** The score of one move in the position as loaded, at the greatest depth that `nodes` allow. */
  rate(move: number, nodes: number): number {
    const key = this.rootKey = nextKey(this.rootKey, this.me.head, move);
    let known = 0, hint = NO_MOVE;
    this.nodesLeft = nodes;
    for (let depth = 1; depth < MAX_PLY && Math.abs(known) < DECIDED; depth++) {
      const score = this.scoreMove(move, hint, depth, -INFINITY, INFINITY, key);
      if (this.nodesLeft <= 0) break;
      [known, hint] = [score, this.reply];
    }
    return known;
  }

  /** Plays out the turns that the last search expects, and calls `visit` after each. */
  followLine(visit: () => void): void {
    const { position, me, rival, table } = this;
    for (let key = this.rootKey; position.ply < this.depth && !this.isOver();) {
      const hints = table.hints(key);
      const move = position.ply === 0 ? this.move : hintAt(hints, BEST_MOVE);
      if (move === NO_MOVE || hintAt(hints, move) === NO_MOVE) break;
      this.play(move, hintAt(hints, move));
      key = nextKey(key, me.head, rival.head);
      visit();
    }
    while (position.ply > 0) position.takeBack();
  }

  private isOver(): boolean {
    const { living, snakes } = this.position;
    return !this.me.isAlive || (living === 1 && snakes.length > 1);
  }

  private result(): number {
    const { living, snakes, turn, ply } = this.position;
    if (living === 0 && snakes.length > 1) return DRAW;
    return this.me.isAlive ? WIN - turn - ply : turn + ply - WIN;
  }

  private evaluate(): number {
    this.nodesLeft -= this.evaluation.nodes;
    return this.evaluation.score();
  }

  /** Once the nodes have run out, the score means nothing. */
  private scorePosition(depth: number, alpha: number, beta: number, key: number): number {
    const { position, me, table } = this;
    if (this.isOver()) return this.result();
    if (depth <= 0 || position.ply === MAX_PLY) return this.evaluate();
    const isRoot = position.ply === 0;
    if (!isRoot && table.settles(key, depth, alpha, beta)) return table.score(key);

    let hints = table.hints(key);
    let moves = this.myOrder.movesFrom(me.head, hintAt(hints, BEST_MOVE));
    let best = -INFINITY, bestMove = 0;
    // With no free cell the list is empty, and its first move is as fatal as any.
    do {
      const move = firstOf(moves), hint = hintAt(hints, move), floor = Math.max(alpha, best);
      // A later move is first tested only for beating the best so far, which is cheaper.
      const ceiling = best === -INFINITY ? beta : floor + 1;
      let score = this.scoreMove(move, hint, depth, floor, ceiling, key);
      if (score >= ceiling && score < beta && this.nodesLeft > 0) {
        if (isRoot) this.move = move;
        score = this.scoreMove(move, this.reply, depth, floor, beta, key);
      }
      if (this.nodesLeft <= 0) return 0;
      hints = withHint(hints, move, this.reply);
      if (score > best) {
        best = score;
        bestMove = move;
        if (isRoot) this.move = move;
      }
      moves = restOf(moves);
    } while (moves !== EMPTY && best < beta);

    if (best > alpha) this.myOrder.reward(me.head, bestMove, depth);
    if (best > alpha || hintAt(hints, BEST_MOVE) === NO_MOVE) {
      hints = withHint(hints, BEST_MOVE, bestMove);
    }
    table.store(key, hints, depth, best <= alpha ? AT_MOST : best >= beta ? AT_LEAST : EXACT, best);
    return best;
  }

  /** The score of the champion's `move` after the reply that hurts it most. */
  private scoreMove(
    move: number,
    hint: number,
    depth: number,
    alpha: number,
    beta: number,
    key: number,
  ): number {
    const { position, me, rival } = this;
    let replies = rival === me ? EMPTY : this.rivalOrder.movesFrom(rival.head, hint);
    let worst = INFINITY, bestReply = 0;
    do {
      const reply = firstOf(replies), ceiling = Math.min(beta, worst);
      this.play(move, reply);
      const next = nextKey(key, me.head, rival.head);
      const floor = worst === INFINITY || depth === 1 ? alpha : ceiling - 1;
      let score = this.scorePosition(depth - 1, floor, ceiling, next);
      if (score <= floor && score > alpha && this.nodesLeft > 0) {
        score = this.scorePosition(depth - 1, alpha, ceiling, next);
      }
      position.takeBack();
      if (this.nodesLeft <= 0) return 0;
      if (score < worst) {
        worst = score;
        bestReply = reply;
      }
      replies = restOf(replies);
    } while (replies !== EMPTY && worst > alpha);

    if (worst < beta) this.rivalOrder.reward(rival.head, bestReply, depth);
    this.reply = bestReply;
    return worst;
  }

  private play(move: number, reply: number): void {
    const { position, me, rival } = this;
    rival.target = position.freeNeighbour(rival.head, reply);
    me.target = position.freeNeighbour(me.head, move);
    position.play();
    if (--this.nodesLeft < this.nodesAtReading) this.readClock();
  }

  private readClock(): void {
    if (Date.now() >= this.deadline) this.nodesLeft = 0;
    this.nodesAtReading = this.nodesLeft - NODES_A_READING;
  }
}
