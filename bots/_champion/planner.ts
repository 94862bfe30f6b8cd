import { Beam } from "./beam.ts";
import { Rng } from "./rng.ts";
import { Flood } from "./flood.ts";
import { CostToApple } from "./cost_to_apple.ts";
import { Room } from "./room.ts";
import { Route } from "./route.ts";
import { sureRoute } from "./sure_route.ts";
import { SpareCells } from "./spare_cells.ts";
import { StepCost } from "./step_cost.ts";
import type { Trail } from "./trail.ts";
import { Walker } from "./walker.ts";
import { type Params, type Weights, weightsFor } from "./weights.ts";

/** The nodes for an apple whose route length and outlook come to 100. Harder ones get more. */
const USUAL_NODES = 20_000;
const MOST_NODES = 120_000;
const TRIES_A_FORK = 60;
/** One cell of a `CostToApple` takes about as long as this many steps of a walk. */
const NODES_A_COST_CELL = 3;
/** The steps for which an ordinary draft may shut cells in. */
const LEEWAY = 100;
/** How much dearer than the best a draft may be. Closing a room can win back more. */
const SLACK = 8;
const SLACK_IN_ROOM = 30;
/** How much dearer than the head's way to the apple the ways are that a variation may stray to. */
const MARGIN = 16;
/** The most steps of a beam search, times the board's area, since a step may copy the board. */
const BEAM_WORK = 50_000 * 40 * 40;
/** A narrower beam seldom finds a better route than the variations do. */
const LEAST_BEAM_WIDTH = 20;
/** How many steps longer than the best draft the beam's routes may be. */
const BEAM_OVERRUN = 20;

/**
 * Chooses the route to each apple: three first drafts, a beam search if the best of them is long,
 * and then many variations on the best so far.
 */
export class Planner {
  readonly trail: Trail;
  readonly #rng = new Rng();
  readonly #stepCost: StepCost;
  readonly #flood: Flood;
  /** Null where the tail leaves, and on two odd sides, where no circuit can take in every cell. */
  readonly #spareCells: SpareCells | null;
  readonly #walker: Walker;
  readonly #beam: Beam;
  #weights: Weights;
  readonly #best: Route;
  /** The price of the position that the best route leaves. */
  #bestOutlook = Infinity;
  /** The `CostToApple` that the best first draft came from, and a spare. */
  #costToApple: CostToApple;
  #spareCostToApple: CostToApple;
  /** Where along the best route the other exit is open. */
  readonly #forks: number[] = [];
  /** Hashes of the routes judged for this apple. */
  readonly #judged = new Set<number>();
  /** Null once an apple has fallen outside it. No view tells the rule. */
  #room: Room | null;
  #hasPlanned = false;
  readonly #params: Params;

  /** `beside` is a `besideTable`. */
  constructor(trail: Trail, beside: Int32Array, params: Params) {
    this.trail = trail;
    // On two odd sides nothing proves a small room safe.
    this.#room = trail.streets.area % 2 === 0 ? new Room(trail, beside) : null;
    this.#params = params;
    this.#weights = weightsFor(params, trail.length, trail.streets.area, false);
    this.#stepCost = new StepCost(trail);
    this.#flood = new Flood(trail);
    this.#spareCells = trail.isSolid && trail.streets.area % 2 === 0 ? new SpareCells(trail) : null;
    this.#walker = new Walker(trail, this.#stepCost, this.#rng);
    this.#beam = new Beam(trail, this.#stepCost);
    this.#best = new Route(trail.streets.area);
    this.#costToApple = new CostToApple(trail, this.#stepCost, MARGIN);
    this.#spareCostToApple = new CostToApple(trail, this.#stepCost, MARGIN);
  }

  /** The cells to go through. Only two odd sides can leave it empty. */
  plan(apple: number): number[] {
    const { target, area } = this.trail.streets;
    const walker = this.#walker;
    const best = this.#best;
    walker.apple = apple;
    walker.nodes = this.#flood.nodes = 0;
    best.length = this.#forks.length = 0;
    this.#bestOutlook = Infinity;
    this.#judged.clear();
    // The first apple may have been shut in since it fell.
    if (this.#hasPlanned && this.#room?.lacks(apple)) this.#room = null;
    this.#hasPlanned = true;
    this.#weights = weightsFor(this.#params, this.trail.length, area, this.#room !== null);
    this.#stepCost.reprice(this.#weights);
    for (const leeway of [LEEWAY, 0, area]) this.#draftAfresh(leeway);
    for (const tidies of [false, true]) if (best.length === 0) this.#draftSurely(tidies);
    this.#draftByBeam();
    const triesAFork = this.#params.think * TRIES_A_FORK;
    for (let tries = 0; tries < triesAFork * this.#forks.length; tries++) {
      if (walker.nodes + this.#flood.nodes > this.#budget()) break;
      this.#vary();
    }
    walker.backTo(0);
    return Array.from(best.links.subarray(0, best.length), (link) => target[link]);
  }

  /** Nearly all that searching gains, it gains on the few apples that are hard to reach. */
  #budget(): number {
    const hardness = (this.#best.length + this.#bestOutlook) / 100;
    return this.#params.think * Math.min(MOST_NODES, USUAL_NODES * hardness * Math.sqrt(hardness));
  }

  #draftAfresh(leeway: number): void {
    const walker = this.#walker;
    const costToApple = this.#spareCostToApple;
    walker.backTo(0);
    walker.nodes += NODES_A_COST_CELL * costToApple.aim(walker.apple, leeway);
    for (const dawdles of [false, true]) {
      walker.backTo(0);
      const won = walker.finish(costToApple, null, dawdles, this.#longest()) && this.#judge();
      if (won && this.#costToApple !== costToApple) {
        [this.#costToApple, this.#spareCostToApple] = [costToApple, this.#costToApple];
      }
    }
  }

  #draftSurely(tidies: boolean): void {
    const { trail } = this;
    this.#walker.backTo(0);
    const cells = sureRoute(trail, this.#walker.apple, tidies);
    if (cells === null) return;
    for (const cell of cells) this.#walker.take(trail.streets.linkBetween(trail.head, cell));
    // The last resort must not be lost to a draft that happens to share its hash.
    if (tidies) this.#judged.delete(this.#walker.route.hash());
    this.#judge();
  }

  /** Variations change a route a little at a time, which is too slow for a long one. */
  #draftByBeam(): void {
    const walker = this.#walker;
    const { width, height, area } = this.trail.streets;
    const longest = Math.min(area, this.#best.length + BEAM_OVERRUN);
    const beamWidth = Math.floor(this.#params.think * BEAM_WORK / area / longest);
    if (this.#best.length < width + height || beamWidth < LEAST_BEAM_WIDTH) return;
    walker.backTo(0);
    for (const links of this.#beam.routesTo(walker.apple, longest, beamWidth, LEEWAY)) {
      walker.backTo(0);
      for (const link of links) walker.take(link);
      this.#judge();
    }
  }

  /** Leaves the best route at a fork, wanders (mostly not far), and makes for the apple again. */
  #vary(): void {
    const walker = this.#walker;
    const rng = this.#rng;
    const best = this.#best;
    const fork = this.#forks[rng.below(this.#forks.length)];
    walker.retrace(best, fork);
    walker.take(best.links[fork] ^ 1);
    const reach = rng.fraction();
    const steps = Math.floor((40 + best.length / 5) * reach * reach * reach);
    walker.wander(steps, Math.min(LEEWAY, this.#costToApple.leeway));
    const model = rng.fraction() < 0.7 ? best : null;
    if (walker.finish(this.#costToApple, model, rng.fraction() < 0.5, this.#longest())) {
      this.#judge();
    }
  }

  /** A draft longer than this is given up: no outlook would make up for it. */
  #longest(): number {
    return Math.min(this.trail.streets.area, this.#best.length + 20 + 1.5 * this.#bestOutlook);
  }

  /** Keeps the draft, which has reached the apple, if it is the best so far. */
  #judge(): boolean {
    const { route } = this.#walker;
    const dearer = route.cost - this.#best.cost;
    // Floods take most of the time, so none is spent on a draft with too much to win back.
    const slack = this.#room === null ? SLACK : SLACK_IN_ROOM;
    if (dearer > slack + Math.max(0, this.#bestOutlook - 50) / 2) return false;
    const hash = route.hash();
    if (this.#judged.has(hash) || this.#endsTrapped()) return false;
    this.#judged.add(hash);
    const outlook = this.#flood.outlook(this.#weights, this.#room);
    if (dearer + outlook >= this.#bestOutlook) return false;
    if (this.#spareCells?.suffice() === false) return false;
    this.#bestOutlook = outlook;
    this.#adopt(route);
    return true;
  }

  /** Only a meal by the spare corner of a board with two odd sides can leave no way on. */
  #endsTrapped(): boolean {
    const { trail } = this;
    const { target, area } = trail.streets;
    const [one, other] = [target[2 * trail.head], target[2 * trail.head + 1]];
    return trail.length + 1 < area && trail.freeIn(one) > 0 && trail.freeIn(other) > 0;
  }

  #adopt(route: Route): void {
    const { trail } = this;
    const best = this.#best;
    best.copy(route);
    this.#forks.length = 0;
    this.#walker.backTo(0);
    for (let i = 0; i < best.length; i++) {
      if (trail.opensIn(best.links[i] ^ 1, 4 * LEEWAY) <= 1) this.#forks.push(i);
      this.#walker.take(best.links[i]);
    }
  }
}
