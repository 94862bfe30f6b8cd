import { CostToApple, FAR } from "./cost_to_apple.ts";
import type { StepCost } from "./step_cost.ts";
import { EITHER, Trail } from "./trail.ts";

/** The way still to go counts for less than its cost, since filling gaps on it wins some back. */
const ONWARD_SHARE = 0.7;

/** A route so far, as its last link and the draft that it extends. */
interface Draft {
  previous: Draft | null;
  link: number;
  cost: number;
  /** The cost, plus an estimate of the rest of the way and of the wait for the tail. */
  rank: number;
  /** The snake at the end of the route. Until `#advance`, it is that of `previous`. */
  trail: Trail;
}

/**
 * A beam search for long routes, which mostly wait for the tail and lay much of the body meanwhile.
 * All drafts grow a step at a time, and only the cheapest to end on each cell is kept. So a draft
 * that sets out for a far corner does not compete with those that fill the gaps close by.
 */
export class Beam {
  readonly #trail: Trail;
  readonly #stepCost: StepCost;
  readonly #costToApple: CostToApple;
  /** By cell: the index of the draft that ends there, or -1. Only `#extend` uses it. */
  readonly #indexAt: Int32Array;
  /** By cell: 1 if the trail with its head there has been handed on. Only `#advance` uses it. */
  readonly #isTaken: Uint8Array;
  /** The trails of dropped drafts, which are reused because they are slow to allocate. */
  readonly #spareTrails: Trail[] = [];

  constructor(trail: Trail, stepCost: StepCost) {
    this.#trail = trail;
    this.#stepCost = stepCost;
    this.#costToApple = new CostToApple(trail, stepCost, FAR);
    this.#indexAt = new Int32Array(trail.streets.area).fill(-1);
    this.#isTaken = new Uint8Array(trail.streets.area);
  }

  /** Yields the links of the cheapest route that it finds of each length up to `longest`. */
  *routesTo(apple: number, longest: number, width: number, leeway: number): Generator<number[]> {
    const { target } = this.#trail.streets;
    this.#costToApple.aim(apple, leeway);
    const trail = this.#copyOf(this.#trail);
    let drafts: Draft[] = [{ previous: null, link: -1, cost: 0, rank: 0, trail }];
    for (let length = 1; length <= longest; length++) {
      const extended = this.#extend(drafts, length);
      const arrival = extended.findIndex(({ link }) => target[link] === apple);
      if (arrival >= 0) yield linksOf(extended.splice(arrival, 1)[0]);
      const kept = bestOf(extended, width);
      this.#advance(drafts, kept);
      drafts = kept;
    }
    this.#advance(drafts, []);
  }

  /** For each cell that the drafts can step to, the cheapest draft that does. */
  #extend(drafts: readonly Draft[], length: number): Draft[] {
    const { target } = this.#trail.streets;
    const { cost: onwardCost, notBefore, leeway } = this.#costToApple;
    const stepCost = this.#stepCost;
    const indexAt = this.#indexAt;
    const extended: Draft[] = [];
    for (const previous of drafts) {
      const { trail } = previous;
      const exit = trail.onlyExit(leeway);
      for (let link = 2 * trail.head; link < 2 * trail.head + 2; link++) {
        if (exit !== EITHER && exit !== link) continue;
        const cell = target[link];
        const turn = length > 1 ? stepCost.turnCost(previous.link, link) : 0;
        const cost = previous.cost + stepCost.costOf(trail, link, 1) + turn;
        if (indexAt[cell] < 0) indexAt[cell] = extended.length;
        else if (extended[indexAt[cell]].cost <= cost) continue;
        const wait = Math.max(0, notBefore[cell] - length);
        const rank = cost + ONWARD_SHARE * (onwardCost[cell] + wait);
        extended[indexAt[cell]] = { previous, link, cost, rank, trail };
      }
    }
    for (const { link } of extended) indexAt[target[link]] = -1;
    return extended;
  }

  /** Gives each of `kept` a trail of its own, moved on by its link, and frees the other trails. */
  #advance(drafts: readonly Draft[], kept: readonly Draft[]): void {
    const { target } = this.#trail.streets;
    // Drafts that extend the same one share its trail, so the second must copy it before it moves.
    const isTaken = this.#isTaken;
    for (const draft of kept) {
      if (isTaken[draft.trail.head] === 1) draft.trail = this.#copyOf(draft.trail);
      isTaken[draft.trail.head] = 1;
    }
    for (const { trail } of drafts) {
      if (isTaken[trail.head] === 0) this.#spareTrails.push(trail);
      isTaken[trail.head] = 0;
    }
    for (const { trail, link } of kept) trail.commit(target[link]);
  }

  #copyOf(trail: Trail): Trail {
    const copy = this.#spareTrails.pop() ?? new Trail(trail.streets, [], trail.isSolid);
    copy.copy(trail);
    return copy;
  }
}

function bestOf(drafts: Draft[], width: number): Draft[] {
  if (drafts.length <= width) return drafts;
  const limit = new Float64Array(drafts.map(({ rank }) => rank)).sort()[width];
  return drafts.filter(({ rank }) => rank < limit);
}

function linksOf(last: Draft): number[] {
  const links = [];
  for (let draft = last; draft.previous !== null; draft = draft.previous) links.push(draft.link);
  return links.reverse();
}
