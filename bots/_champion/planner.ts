import { Dice } from "./dice.ts";
import { Flood } from "./flood.ts";
import { Guide } from "./guide.ts";
import { Route } from "./route.ts";
import { sureRoute } from "./sure_route.ts";
import type { Trail } from "./trail.ts";
import { Walker } from "./walker.ts";
import { WEIGHTS } from "./weights.ts";

const NODES_AN_APPLE = 40_000;
const TRIES_A_FORK = 60;
/** A draft that costs this much more than the best route is not worth a flood. */
const COST_MARGIN = 4;

/** Chooses the route to each apple: a few first drafts, then many variations of the best so far. */
export class Planner {
  readonly trail: Trail;
  readonly #dice = new Dice();
  readonly #flood: Flood;
  readonly #walker: Walker;
  readonly #best: Route;
  #bestScore = Infinity;
  /** The guide that the best route came from, and a spare. */
  #guide: Guide;
  #spareGuide: Guide;
  /** By cell: the link by which the best route leaves it, or -1. */
  readonly #bestExits: Int32Array;
  /** Where along the best route the other exit is open. */
  readonly #forks: number[] = [];
  /** Hashes of the routes judged for this apple. */
  readonly #judged = new Set<number>();

  constructor(trail: Trail) {
    const { area } = trail.streets;
    this.trail = trail;
    this.#flood = new Flood(trail);
    this.#walker = new Walker(trail, this.#dice);
    this.#best = new Route(area);
    this.#guide = new Guide(trail);
    this.#spareGuide = new Guide(trail);
    this.#bestExits = new Int32Array(area);
  }

  /** The cells to go through, at most `area` of them. Only two odd sides can leave it empty. */
  plan(apple: number): number[] {
    const { target, area } = this.trail.streets;
    const walker = this.#walker;
    walker.apple = apple;
    walker.nodes =
      this.#flood.nodes =
      this.#best.length =
      this.#forks.length =
        0;
    this.#bestScore = Infinity;
    this.#judged.clear();
    for (const leeway of [WEIGHTS.leeway, 0, area, 3 * WEIGHTS.leeway]) {
      walker.backTo(0);
      this.#draftAfresh(leeway, 3);
    }
    if (this.#bestScore === Infinity) this.#draftSurely();
    for (let tries = 0; tries < TRIES_A_FORK * this.#forks.length; tries++) {
      if (walker.nodes + this.#flood.nodes > NODES_AN_APPLE) break;
      this.#vary();
    }
    walker.backTo(0);
    return Array.from(this.#best.links.subarray(0, this.#best.length), (link) => target[link]);
  }

  /** Finishes the draft under a new guide, which allows `spareSteps` more than the fewest. */
  #draftAfresh(leeway: number, spareSteps: number): void {
    const walker = this.#walker;
    const guide = this.#spareGuide;
    const [start, scoreBefore] = [walker.route.length, this.#bestScore];
    const dueIn = this.#flood.stepsTo(walker.apple, leeway) + spareSteps;
    walker.nodes += guide.aim(walker.apple, dueIn, leeway);
    for (const dawdles of [false, true]) {
      walker.backTo(start);
      if (walker.finish(guide, null, dawdles, this.#longest())) this.#judge();
    }
    if (this.#bestScore < scoreBefore) [this.#guide, this.#spareGuide] = [guide, this.#guide];
  }

  #draftSurely(): void {
    const { trail } = this;
    this.#walker.backTo(0);
    const cells = sureRoute(trail, this.#walker.apple);
    if (cells === null) return;
    for (const cell of cells) this.#walker.take(trail.streets.linkBetween(trail.head, cell));
    this.#judge();
  }

  /** Leaves the best route at a fork, wanders a little, and makes for the apple again. */
  #vary(): void {
    const walker = this.#walker;
    const dice = this.#dice;
    const fork = this.#forks[dice.below(this.#forks.length)];
    walker.retrace(this.#best, fork);
    walker.take(this.#best.links[fork] ^ 1);
    const reach = dice.fraction();
    walker.wander(Math.floor(18 * reach * reach), Math.min(WEIGHTS.leeway, this.#guide.leeway));
    const habits = dice.fraction() < 0.7 ? this.#bestExits : null;
    if (walker.finish(this.#guide, habits, dice.fraction() < 0.5, this.#longest())) this.#judge();
  }

  #longest(): number {
    const { area } = this.trail.streets;
    return this.#best.length === 0 ? area : Math.min(area, 1.3 * this.#best.length + 40);
  }

  /** Keeps the draft, which has reached the apple, if it is the best so far. */
  #judge(): void {
    const { route } = this.#walker;
    if (this.#best.length > 0 && route.cost > this.#best.cost + COST_MARGIN) return;
    let hash = 0;
    for (let i = 0; i < route.length; i++) hash = Math.imul(hash, 1_000_003) + route.links[i] | 0;
    if (this.#judged.has(hash >> 2)) return;
    this.#judged.add(hash >> 2);
    const outlook = this.#flood.meanStepsAfterMeal(WEIGHTS.outlookLeeway);
    const score = route.cost + WEIGHTS.nextApple * outlook;
    if (score >= this.#bestScore) return;
    this.#bestScore = score;
    this.#adopt(route);
  }

  #adopt(route: Route): void {
    const { trail } = this;
    const best = this.#best;
    best.copy(route);
    this.#bestExits.fill(-1);
    this.#forks.length = 0;
    this.#walker.backTo(0);
    for (let i = 0; i < best.length; i++) {
      const link = best.links[i];
      this.#bestExits[link >> 1] = link;
      const isFree = trail.freeIn(trail.streets.target[link ^ 1]) <= 1;
      if (isFree && trail.opensIn(link ^ 1, 2 * WEIGHTS.leeway) <= 1) this.#forks.push(i);
      this.#walker.take(link);
    }
  }
}
