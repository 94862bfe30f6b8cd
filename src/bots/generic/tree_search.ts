/**
 * Monte Carlo tree search for any game of turns without secrets. It runs in bots' processes.
 *
 * A node stands for a sequence of moves and not for a state, and each simulation plays from the root
 * again, so chance needs no nodes of its own. Seats that move at once each choose by their own
 * statistics. Where one seat moves and no chance is drawn, the results of finished games are passed
 * up the tree as proofs, so a forced win is never missed within the depth that was searched.
 */

import { Random } from "../../core/random.ts";
import type { Judgement } from "../../engine/bot.ts";
import { completeOutcome, outcomeByMerit, type Seat } from "../../engine/outcome.ts";
import type { GameRules, PlayContext } from "../../engine/rules.ts";
import type { OpenView } from "../../engine/views.ts";
import { contextFor } from "./positions.ts";

/** The weight of exploration in the UCB1 formula, for rewards from 0 to 1. */
const EXPLORATION = 0.9;
/** A simulation that has not ended after this many steps is judged by the scores. */
const LONGEST_SIMULATION = 150;
/** The mean number of steps that a simulation may take. Long games get fewer simulations. */
const STEPS_A_SIMULATION = 20;

/** The certain result of a move: each seat's reward, and in how many steps it comes. */
interface Proof {
  rewards: readonly number[];
  steps: number;
}

/** What is known of one action of one seat at one node. */
interface Edge {
  action: unknown;
  key: string;
  visits: number;
  total: number;
  proof: Proof | null;
}

class Node {
  visits = 0;
  /** By seat, and then by the action's JSON. */
  readonly edges: Map<string, Edge>[] = [];
  readonly children = new Map<string, Node>();
}

/** A generator that notes its use, by which the search tells the steps that chance decides. */
class WatchedRandom extends Random {
  hasBeenDrawn = false;

  override fraction(): number {
    this.hasBeenDrawn = true;
    return super.fraction();
  }
}

/** The view's actions, the best first. `value` is the mean reward for the view's seat, from 0 to 1. */
export function searchTree(
  rules: GameRules,
  view: OpenView,
  simulations: number,
): Judgement[] {
  const search = new Search(rules, view);
  const edges = search.edgesOf(search.root, view.seat, view.actions);
  for (let done = 0; done < Math.max(simulations, 1) && edges.length > 1; done++) {
    const isSpent = search.stepsPlayed > simulations * STEPS_A_SIMULATION;
    if (isSpent || search.proofFrom(edges, view.seat) !== null) break;
    search.simulate();
  }
  // A certain win is best when it is soonest, and a certain loss when it is latest.
  const merit = ({ proof }: Edge): number => {
    if (proof === null || !search.hasRivals) return 0;
    const reward = proof.rewards[view.seat];
    return reward === 1 ? 1 / proof.steps : reward === 0 ? -1 / proof.steps : 0;
  };
  const isSolved = edges.every(({ proof }) => proof !== null);
  const valueOf = (edge: Edge): number => search.valueOf(edge, view.seat);
  return edges
    .sort((a, b) =>
      merit(b) - merit(a) || (isSolved ? 0 : b.visits - a.visits) || valueOf(b) - valueOf(a)
    )
    .map((edge) => ({ action: edge.action, value: valueOf(edge) }));
}

/**
 * Rates each of the view's actions with an equal share of `simulations`. A search for the best move
 * would leave the others barely tried, and would stop at the first certain win.
 */
export function judgeByTree(rules: GameRules, view: OpenView, simulations: number): Judgement[] {
  const search = new Search(rules, view);
  const edges = search.edgesOf(search.root, view.seat, view.actions);
  const share = Math.ceil(simulations / edges.length);
  for (const edge of edges) {
    const lastStep = search.stepsPlayed + share * STEPS_A_SIMULATION;
    search.firstMove = edge;
    while (edge.visits < share && edge.proof === null && search.stepsPlayed < lastStep) {
      search.simulate();
    }
  }
  return edges.map((edge) => ({ action: edge.action, value: search.valueOf(edge, view.seat) }));
}

class Search {
  readonly root = new Node();
  /** An edge of the root that every simulation must take. */
  firstMove: Edge | null = null;
  readonly hasRivals: boolean;
  stepsPlayed = 0;
  readonly #rules: GameRules;
  readonly #rootState: string;
  readonly #context: PlayContext & { random: WatchedRandom };
  /** Makes the search's own choices, which are no chance in the game. */
  readonly #chooser: Random;
  /** The range of the rewards so far. A seat that plays alone is rewarded with its score. */
  #lowest = Infinity;
  #highest = -Infinity;

  constructor(rules: GameRules, view: OpenView) {
    const context = contextFor(rules, view);
    this.#rules = rules;
    this.#rootState = JSON.stringify(view.state);
    this.#context = { ...context, random: new WatchedRandom(context.random.save()) };
    this.#chooser = Random.fromSeed(context.random.below(2 ** 32));
    this.hasRivals = context.seats > 1;
  }

  simulate(): void {
    this.#context.random.hasBeenDrawn = false;
    this.#descend(this.root, JSON.parse(this.#rootState), LONGEST_SIMULATION, true);
  }

  edgesOf(node: Node, seat: Seat, actions: readonly unknown[]): Edge[] {
    const known = node.edges[seat] ??= new Map();
    return actions.map((action) => {
      const key = JSON.stringify(action);
      if (!known.has(key)) known.set(key, { action, key, visits: 0, total: 0, proof: null });
      return known.get(key)!;
    });
  }

  valueOf({ proof, total, visits }: Edge, seat: Seat): number {
    if (visits === 0) return 0.5;
    const mean = proof?.rewards[seat] ?? total / visits;
    if (this.hasRivals) return mean;
    return this.#highest > this.#lowest
      ? (mean - this.#lowest) / (this.#highest - this.#lowest)
      : 0.5;
  }

  /** The certain result for a seat that chooses among `edges`, if it has a win or knows them all. */
  proofFrom(edges: readonly Edge[], seat: Seat): Proof | null {
    let best: Proof | null = null;
    let knowsAll = true;
    for (const { proof } of edges) {
      if (proof === null) knowsAll = false;
      else if (this.hasRivals && proof.rewards[seat] === 1) return proof;
      else {
        const gain = best === null ? 1 : proof.rewards[seat] - best.rewards[seat];
        if (gain > 0 || (gain === 0 && proof.steps > best!.steps)) best = proof;
      }
    }
    return knowsAll ? best : null;
  }

  /** Plays one simulation on from `node`. Returns its rewards, and the node's proof if it has one. */
  #descend(
    node: Node,
    state: unknown,
    stepsLeft: number,
    wasCertain: boolean,
  ): [readonly number[], Proof | null] {
    const { random, seats } = this.#context;
    const movers = [...this.#rules.toAct(state)];
    const choices = movers.map((seat) =>
      this.edgesOf(node, seat, this.#rules.actions(state, seat))
    );
    const chosen = movers.map((seat, index) => this.#select(choices[index], seat, node.visits));
    const actions = new Array(seats).fill(null);
    movers.forEach((seat, index) => actions[seat] = JSON.parse(chosen[index].key));
    let rewards = this.#play(state, actions);
    // After a draw of chance or a choice made at once, the state differs from visit to visit.
    const isCertain = wasCertain && movers.length === 1 && !random.hasBeenDrawn;
    let proof: Proof | null = rewards && { rewards, steps: 0 };
    if (rewards === null) {
      const key = chosen.map(({ key }) => key).join();
      const child = node.children.get(key);
      if (child !== undefined && stepsLeft > 0) {
        [rewards, proof] = this.#descend(child, state, stepsLeft - 1, isCertain);
      } else {
        node.children.set(key, child ?? new Node());
        rewards = this.#playOut(state, stepsLeft);
      }
    }
    node.visits++;
    chosen.forEach((edge, index) => {
      edge.visits++;
      edge.total += rewards[movers[index]];
      if (isCertain && proof !== null) edge.proof = { ...proof, steps: proof.steps + 1 };
    });
    return [rewards, isCertain ? this.proofFrom(choices[0], movers[0]) : null];
  }

  /** An untried action if there is one, and otherwise the best by UCB1. */
  #select(edges: readonly Edge[], seat: Seat, nodeVisits: number): Edge {
    if (this.firstMove !== null && edges.includes(this.firstMove)) return this.firstMove;
    const untried = edges.filter(({ visits }) => visits === 0);
    if (untried.length > 0) return this.#chooser.pick(untried);
    const scores = edges.map((edge) =>
      this.valueOf(edge, seat) +
      (edge.proof === null ? EXPLORATION * Math.sqrt(Math.log(nodeVisits) / edge.visits) : 0)
    );
    return edges[scores.indexOf(Math.max(...scores))];
  }

  /** Plays at random to the end of the game, or judges it by its scores after `steps`. */
  #playOut(state: unknown, steps: number): readonly number[] {
    const rules = this.#rules;
    for (let step = 0; step < steps; step++) {
      const actions = new Array(this.#context.seats).fill(null);
      for (const seat of rules.toAct(state)) {
        actions[seat] = this.#chooser.pick(rules.actions(state, seat));
      }
      const rewards = this.#play(state, actions);
      if (rewards !== null) return rewards;
    }
    const scores = rules.scores?.(state) ?? new Array(this.#context.seats).fill(0);
    return this.#rewardsFor(state, outcomeByMerit(scores, "limit").ranks, false);
  }

  /** Plays one step, and returns the rewards if that ends the game. */
  #play(state: unknown, actions: readonly unknown[]): readonly number[] | null {
    this.stepsPlayed++;
    this.#rules.play(state, actions, this.#context);
    const declared = this.#rules.outcome(state);
    if (declared === null) return null;
    const { ranks } = completeOutcome(declared, this.#context.seats);
    return this.#rewardsFor(state, ranks, "winner" in declared && declared.winner === 0);
  }

  /** A seat gets the share of its rivals that it beats, with a half for each tie. */
  #rewardsFor(state: unknown, ranks: readonly number[], hasWonAlone: boolean): readonly number[] {
    if (this.hasRivals) {
      const lead = (rank: number): number =>
        ranks.reduce((sum, other) => sum + Math.sign(other - rank), 0) / (ranks.length - 1);
      return ranks.map((rank) => (1 + lead(rank)) / 2);
    }
    const reward = this.#rules.scores?.(state)[0] ?? Number(hasWonAlone);
    this.#lowest = Math.min(this.#lowest, reward);
    this.#highest = Math.max(this.#highest, reward);
    return [reward];
  }
}
