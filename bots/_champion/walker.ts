import type { Dice } from "./dice.ts";
import { FAR, type Guide } from "./guide.ts";
import { Route } from "./route.ts";
import { stepCost } from "./step_cost.ts";
import type { Trail } from "./trail.ts";

const EITHER = -1;
const STUCK = -2;

/** Drafts a route by walking it on trial. It takes only links whose cells are free by then. */
export class Walker {
  readonly route: Route;
  apple = 0;
  /** Steps walked so far, for the planner's budget. */
  nodes = 0;
  readonly #trail: Trail;
  readonly #dice: Dice;

  constructor(trail: Trail, dice: Dice) {
    this.#trail = trail;
    this.#dice = dice;
    this.route = new Route(trail.streets.area);
  }

  take(link: number): void {
    const trail = this.#trail;
    this.route.add(link, stepCost(trail, link, 1));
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
    for (let i = shared; i < length; i++) this.take(model.links[i]);
  }

  /** Some steps with no aim: along the body, straight on, or at random. */
  wander(steps: number, leeway: number): void {
    const { route } = this;
    const trail = this.#trail;
    const style = this.#dice.fraction();
    const limit = Math.min(route.length + steps, trail.streets.area);
    while (trail.head !== this.apple && route.length < limit) {
      let link = this.#onlyExit(leeway);
      if (link === STUCK) return;
      if (link === EITHER) {
        const straight = 2 * trail.head + 1 - (route.links[route.length - 1] & 1);
        link = style < 0.4 ? this.#snugExit() : style < 0.7 ? straight : this.#anyExit();
      }
      this.take(link);
    }
  }

  /**
   * Goes on to the apple, and says whether it got there within `longest` links. It keeps to
   * `habits` (a link or -1 for each cell) where it can. If it `dawdles`, it spends any time that
   * it has in hand on filling up beside the body.
   */
  finish(guide: Guide, habits: Int32Array | null, dawdles: boolean, longest: number): boolean {
    const { route, apple } = this;
    const trail = this.#trail;
    while (trail.head !== apple && route.length < longest) {
      const link = this.#onlyExit(guide.leeway);
      if (link === STUCK) return false;
      const habit = habits === null ? -1 : habits[trail.head];
      this.take(link !== EITHER ? link : habit >= 0 ? habit : this.#guidedExit(guide, dawdles));
    }
    return trail.head === apple;
  }

  /** The link to take if the other is blocked or would shut cells in. */
  #onlyExit(leeway: number): number {
    const trail = this.#trail;
    const { target } = trail.streets;
    const first = 2 * trail.head;
    const secondIsFree = trail.freeIn(target[first + 1]) <= 1;
    if (trail.freeIn(target[first]) > 1) return secondIsFree ? first + 1 : STUCK;
    if (!secondIsFree) return first;
    const firstOpens = trail.opensIn(first, leeway);
    const secondOpens = trail.opensIn(first + 1, leeway);
    if (firstOpens <= 1 && secondOpens <= 1) return EITHER;
    return firstOpens < secondOpens ? first : first + 1;
  }

  #guidedExit({ steps, cost, due }: Guide, dawdles: boolean): number {
    const trail = this.#trail;
    const first = 2 * trail.head;
    const one = trail.streets.target[first];
    const other = trail.streets.target[first + 1];
    const hasTime = this.route.length + 1 + Math.max(steps[one], steps[other]) <= due;
    if (dawdles && hasTime || Math.min(steps[one], steps[other]) === FAR) return this.#snugExit();
    const viaFirst = cost[one] + stepCost(trail, first, 1);
    return viaFirst <= cost[other] + stepCost(trail, first + 1, 1) ? first : first + 1;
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
    return 2 * this.#trail.head + this.#dice.below(2);
  }
}
