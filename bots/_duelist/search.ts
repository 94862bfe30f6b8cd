import { DIRECTIONS } from "botcade/snake";
import { APPLE_WORTH } from "./brawl_clock.ts";
import { BrawlTerritory } from "./brawl_territory.ts";
import type { Field, Runner } from "./field.ts";
import { Territory } from "./territory.ts";

/** The work allowed for a move. A node is a cell that a flood visits. */
const NODE_BUDGET = 60_000;
/** The budget grows by this with each move of a game, as code runs slowly until it is compiled. */
const WARMING_UP = 5_000;
/** What trying a move costs, in nodes. */
const MOVE_COST = 12;
const MAX_DEPTH = 40;
/** With the heads further apart than this, a move that is still at ease at `CALM_DEPTH` is made. */
const CALM_DISTANCE = 8;
const CALM_DEPTH = 3;

/** Scores are in apples. */
const WIN = 1000;
/** A score beyond this, either way, is a forced result. */
export const DECIDED = WIN / 2;

/** A first move, and what it is worth in the race for apples. */
export interface Choice {
  move: number;
  appeal: number;
}

/**
 * Iterative-deepening alpha-beta. Both snakes move at once, but the rival is taken to know our
 * move, so a move scores what it is sure of.
 */
export class Search {
  readonly #field: Field;
  readonly #territory: Territory | BrawlTerritory;
  /** For each snake and place, the move that last proved best from there. It is tried first. */
  readonly #myHints: Uint8Array;
  readonly #theirHints: Uint8Array;
  #draw = 0;
  #budget = 0;
  #nodesLeft = 0;
  /** The rival, if it is near enough for its moves to be worth trying. */
  #opponent: Runner | null = null;

  constructor(field: Field) {
    this.#field = field;
    this.#territory = field.brawl ? new BrawlTerritory(field, field.brawl) : new Territory(field);
    this.#myHints = new Uint8Array(field.freeAt.length);
    this.#theirHints = new Uint8Array(field.freeAt.length);
  }

  /** The choice with the best sum of appeal and searched score, where a draw scores `draw`. */
  choose(choices: Choice[], draw: number): Choice {
    this.#draw = draw;
    const field = this.#field;
    const { me, rival, apples } = field;
    const nextMeal = Math.min(...apples.map((apple) => field.distance((rival ?? me).head, apple)));
    const apart = rival === null ? Infinity : field.distance(me.head, rival.head);
    const ranked = choices.toSorted((a, b) => b.appeal - a.appeal);
    const favourite = ranked[0];
    this.#myHints.fill(0);
    this.#theirHints.fill(0);
    this.#budget = Math.min(NODE_BUDGET, this.#budget + WARMING_UP);
    // The first step is always searched in full, or a move could be made unseen.
    this.#nodesLeft = Infinity;
    for (
      let depth = 1;
      depth <= Math.min(MAX_DEPTH, field.stepsLeft) && ranked.length > 1;
      depth++
    ) {
      this.#opponent = apart <= 2 * depth + 2 ? rival : null;
      // A rival that is left standing may eat all the same, and then its tail is late.
      const standing = this.#opponent === null ? rival : null;
      if (standing !== null) field.grow(standing, 1, nextMeal);
      const best = this.#promoteBest(ranked, depth);
      if (standing !== null) field.grow(standing, -1, nextMeal);
      if (depth === 1) this.#nodesLeft = this.#budget;
      if (this.#nodesLeft < 0 || Math.abs(best) > DECIDED) break;
      const atEase = ranked[0] === favourite && best === favourite.appeal;
      if (atEase && apart > CALM_DISTANCE && depth >= CALM_DEPTH) break;
    }
    return ranked[0];
  }

  /** The score of one move that can be made, at the greatest depth that `nodes` allow. */
  rate(move: number, nodes: number, draw: number): number {
    const field = this.#field;
    const { me, rival } = field;
    const apart = rival === null ? Infinity : field.distance(me.head, rival.head);
    let known = 0;
    this.#draw = draw;
    this.#nodesLeft = Infinity;
    for (let depth = 1; depth <= Math.min(MAX_DEPTH, field.stepsLeft); depth++) {
      this.#opponent = apart <= 2 * depth + 2 ? rival : null;
      const score = this.#worstReply(field.ahead(me, move), depth, -Infinity, Infinity);
      if (this.#nodesLeft < 0) break;
      if (Math.abs(known = score) > DECIDED) break;
      if (depth === 1) this.#nodesLeft = nodes;
    }
    return known;
  }

  /** Moves the best choice to the front, as far as the budget lets it be known, and scores it. */
  #promoteBest(ranked: Choice[], depth: number): number {
    const field = this.#field;
    let best = -Infinity;
    for (const choice of [...ranked]) {
      const place = field.ahead(field.me, choice.move);
      if (!field.canEnter(field.me, place)) continue;
      const score = this.#worstReply(place, depth, best - choice.appeal, Infinity);
      const unfinished = this.#nodesLeft < 0;
      // A move that was cut short still beats one that is known to lose.
      if (unfinished ? best < -DECIDED : score > best - choice.appeal) {
        best = score + choice.appeal;
        ranked.unshift(...ranked.splice(ranked.indexOf(choice), 1));
      }
      if (unfinished) break;
    }
    return best;
  }

  #bestMove(depth: number, alpha: number, beta: number): number {
    const field = this.#field;
    const { me } = field;
    const hint = this.#myHints[me.head];
    let best = -Infinity;
    for (let turn = 0; turn < 4 && best < beta && this.#nodesLeft >= 0; turn++) {
      const move = (hint + turn) & 3;
      const place = field.ahead(me, move);
      if (!field.canEnter(me, place)) continue;
      const score = this.#worstReply(place, depth, Math.max(alpha, best), beta);
      if (score <= best) continue;
      best = score;
      if (score > alpha) this.#myHints[me.head] = move;
    }
    if (best > -Infinity) return best;
    return this.#opponent !== null && this.#isStuck(this.#opponent) ? this.#draw : me.time - WIN;
  }

  /** The score of our move to `mine`. */
  #worstReply(mine: number, depth: number, alpha: number, beta: number): number {
    const field = this.#field;
    const { me } = field;
    const rival = this.#opponent;
    const eats = field.hasApple(mine);
    if (eats) this.#feed(me, 1);
    let worst = rival === null ? this.#descend(mine, depth, alpha, beta) : WIN - me.time;
    if (rival !== null) {
      const hint = this.#theirHints[rival.head];
      for (let turn = 0; turn < 4 && worst > alpha && this.#nodesLeft >= 0; turn++) {
        const move = (hint + turn) & 3;
        const theirs = field.ahead(rival, move);
        if (!field.canEnter(rival, theirs)) continue;
        const score = this.#meet(mine, rival, theirs, depth, alpha, Math.min(beta, worst));
        if (score >= worst) continue;
        worst = score;
        if (score < beta) this.#theirHints[rival.head] = move;
      }
    }
    if (eats) this.#feed(me, -1);
    return worst;
  }

  /** The score of one step by both snakes. */
  #meet(
    mine: number,
    rival: Runner,
    theirs: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const field = this.#field;
    if (mine === theirs) {
      const lead = field.brawl ? Math.sign(field.me.length - rival.length) : 0;
      return lead === 0 ? this.#draw : lead * (WIN - field.me.time);
    }
    const eats = field.hasApple(theirs);
    if (eats) this.#feed(rival, 1);
    // A rival that eats keeps its tail in the cell that we may have counted on.
    let score = field.me.time - WIN;
    if (field.canEnter(field.me, mine)) {
      const wasFreeAt = field.advance(rival, theirs);
      score = this.#descend(mine, depth, alpha, beta);
      field.retreat(rival, wasFreeAt);
    }
    if (eats) this.#feed(rival, -1);
    return score;
  }

  #descend(mine: number, depth: number, alpha: number, beta: number): number {
    const field = this.#field;
    const wasFreeAt = field.advance(field.me, mine);
    const score = depth > 1 ? this.#bestMove(depth - 1, alpha, beta) : this.#territory.judge();
    this.#nodesLeft -= MOVE_COST + (depth > 1 ? 0 : this.#territory.cost);
    field.retreat(field.me, wasFreeAt);
    return score;
  }

  /** Grows `runner` by an apple's worth; a `change` of -1 takes that back. */
  #feed(runner: Runner, change: 1 | -1): void {
    const field = this.#field;
    for (let cells = field.brawl ? APPLE_WORTH : 1; cells > 0; cells--) field.grow(runner, change);
    if (change > 0) this.#nodesLeft -= runner.length;
  }

  #isStuck(runner: Runner): boolean {
    const field = this.#field;
    return DIRECTIONS.every((_, move) => !field.canEnter(runner, field.ahead(runner, move)));
  }
}
