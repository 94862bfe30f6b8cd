import type { Rng } from "./rng.ts";
import { type CostToApple, FAR } from "./cost_to_apple.ts";
import { Route } from "./route.ts";
import type { StepCost } from "./step_cost.ts";
import { EITHER, STUCK, type Trail } from "./trail.ts";

/** What starting a variation costs, however short it is. */
const RETRACE_NODES = 10;
/** A dawdler may run this late: the least detour is four steps, so waits rarely fit exactly. */
const DAWDLE_STEPS = 3;

/** Drafts a route by walking it on trial. It takes only links whose cells are free by then. */
export class Walker {
  readonly route: Route;
  apple = 0;
  /** Steps walked so far, for the planner's budget. */
  nodes = 0;
  readonly #trail: Trail;
  readonly #stepCost: StepCost;
  readonly #rng: Rng;

  constructor(trail: Trail, stepCost: StepCost, rng: Rng) {
    this.#trail = trail;
    this.#stepCost = stepCost;
    this.#rng = rng;
    this.route = new Route(trail.streets.area);
  }

  take(link: number): void {
    const trail = this.#trail;
    const { route } = this;
    const turn = route.length > 0
      ? this.#stepCost.turnCost(route.links[route.length - 1], link)
      : 0;
    route.add(link, this.#stepCost.costOf(trail, link, 1) + turn);
    trail.advance(trail.streets.target[link]);
    this.nodes++;
  }

  backTo(length: number): void {
    this.#trail.rewind(length);
    this.route.length = length;
  }

  /** Makes the draft the first `length` links of `model`. */
  retrace(model: Route, length: number): void {
    const { route } = this;
    const most = Math.min(length, route.length);
    let shared = 0;
    while (shared < most && route.links[shared] === model.links[shared]) shared++;
    this.backTo(shared);
    for (let i = shared; i < length; i++) {
      const link = model.links[i];
      route.add(link, model.costs[i + 1] - model.costs[i]);
      this.#trail.advance(this.#trail.streets.target[link]);
    }
    this.nodes += RETRACE_NODES + ((length - shared) >> 2);
  }

  /** Some steps with no aim: along the body, straight on, or at random. */
  wander(steps: number, leeway: number): void {
    const { route } = this;
    const trail = this.#trail;
    const style = this.#rng.fraction();
    const limit = Math.min(route.length + steps, trail.streets.area);
    while (trail.head !== this.apple && route.length < limit) {
      let link = trail.onlyExit(leeway);
      if (link === STUCK) return;
      if (link === EITHER) {
        const straight = 2 * trail.head + 1 - (route.links[route.length - 1] & 1);
        link = style < 0.4 ? this.#snugExit() : style < 0.7 ? straight : this.#anyExit();
      }
      this.take(link);
    }
  }

  /**
   * Goes on to the apple, and says whether it got there within `longest` links. It follows
   * `model` wherever it meets it. If it `dawdles`, it spends any wait for the tail on filling up
   * beside the body.
   */
  finish(
    costToApple: CostToApple,
    model: Route | null,
    dawdles: boolean,
    longest: number,
  ): boolean {
    const { route, apple } = this;
    const trail = this.#trail;
    while (trail.head !== apple && route.length < longest) {
      const link = trail.onlyExit(costToApple.leeway);
      if (link === STUCK) return false;
      const habit = model?.exitFrom(trail.head) ?? -1;
      this.take(
        link !== EITHER ? link : habit >= 0 ? habit : this.#cheapestExit(costToApple, dawdles),
      );
    }
    return trail.head === apple;
  }

  #cheapestExit({ cost, notBefore }: CostToApple, dawdles: boolean): number {
    const trail = this.#trail;
    const first = 2 * trail.head;
    const one = trail.streets.target[first];
    const other = trail.streets.target[first + 1];
    const isLost = cost[one] === FAR && cost[other] === FAR;
    const isEarly = cost[one] < FAR && cost[other] < FAR &&
      this.route.length < notBefore[trail.head] + DAWDLE_STEPS;
    if (isLost || dawdles && isEarly) return this.#snugExit();
    const viaFirst = cost[one] + this.#stepCost.costOf(trail, first, 1);
    return viaFirst <= cost[other] + this.#stepCost.costOf(trail, first + 1, 1) ? first : first + 1;
  }

  /** The exit that comes up against the youngest part of the body, or the wall. */
  #snugExit(): number {
    const first = 2 * this.#trail.head;
    const lead = this.#snugness(first) - this.#snugness(first + 1);
    return lead > 0 ? first : lead < 0 ? first + 1 : this.#anyExit();
  }

  #snugness(link: number): number {
    const trail = this.#trail;
    const { target } = trail.streets;
    const onward = 2 * target[link];
    const blockedFor = Math.max(0, trail.freeIn(target[onward]), trail.freeIn(target[onward + 1]));
    return Math.min(trail.length, blockedFor);
  }

  #anyExit(): number {
    return 2 * this.#trail.head + this.#rng.below(2);
  }
}
