import type { SnakeView } from "botcade/snake";
import { Floor, MOST_A_BARE_SIDE, NEVER } from "./floor.ts";
import { Rng } from "./rng.ts";
import { wayWithExit } from "./way_with_exit.ts";

/** Waiting, it tries for the apple again after this many steps, and later less often. */
const LEAST_WAIT = 4;
const HUNGER_A_STEP_OF_WAIT = 64;
/** The charge for a bare side grows with the share of the floor that the body covers, at this rate. */
const SNUGNESS = 12;
/** The chance of giving up on a bend after each try. A long way leaves few cells shut in. */
const MOVE_ON = 0.1;
/** The chance that a wait starts with a try at an outing. */
const OUTING = 0.15;
/** The free cells that a meal should leave between the head and a solid tail. */
const LEAST_GAP = 8;

/**
 * Plans where there are no streets. It always keeps a way through free cells to its tail, which
 * with the body makes a circuit that it can follow for ever.
 */
export class LevelPlanner {
  readonly floor: Floor;
  readonly #isSolid: boolean;
  readonly #floorCells: number;
  readonly #freeIn: Int32Array;
  readonly #rng = new Rng();

  constructor(view: SnakeView) {
    this.floor = new Floor(view);
    this.#isSolid = view.tail === "solid";
    this.#floorCells = this.floor.area - view.walls.length;
    this.#freeIn = new Int32Array(this.floor.area + 1);
  }

  /**
   * The cells to the apple if that is safe, or else some to wait on; none if there is no
   * circuit. `body` is head first, and `hunger` is the steps since the last meal.
   */
  plan(body: readonly number[], apple: number, hunger: number): number[] {
    for (const way of this.#waysToApple(body, apple)) {
      if (way === null) break;
      const after = way.toReversed().concat(body).slice(0, body.length + 1);
      // A stall is no better than a death, so in the end any way will do.
      const isLastChance = hunger + way.length > 1.9 * this.floor.area;
      if (isLastChance || after.length === this.#floorCells) return way;
      if (this.#isSafe(after, hunger)) return way;
    }
    return this.#outing(body, apple) ?? this.#stretchOfCircuit(body, apple, hunger);
  }

  /** Behind a solid tail, a few meals in a short gap would close it. */
  #isSafe(body: readonly number[], hunger: number): boolean {
    const way = this.#wayToTail(body, this.floor.area);
    if (way === null) return false;
    if (!this.#isSolid || hunger > this.floor.area) return true;
    return this.#widened(body[0], way).length > LEAST_GAP;
  }

  /** Now and then, a way to some free cell. It uncoils a snake that is circling a few walls. */
  #outing(body: readonly number[], apple: number): number[] | null {
    if (this.#rng.fraction() > OUTING) return null;
    const freeIn = this.#timesAtRest(body);
    const goal = this.#rng.below(this.floor.area);
    freeIn[apple] = NEVER;
    return freeIn[goal] > 0 ? null : wayWithExit(this.floor, freeIn, [body[0], goal, body.at(-1)!]);
  }

  #stretchOfCircuit(body: readonly number[], apple: number, hunger: number): number[] {
    const way = this.#wayToTail(body, apple);
    if (way === null) return [];
    const circuit = this.#widened(body[0], way).concat(body.toReversed().slice(1));
    return circuit.slice(0, LEAST_WAIT + Math.floor(hunger / HUNGER_A_STEP_OF_WAIT));
  }

  /** A snug way; the shortest; and one that is sure to leave a way out. */
  *#waysToApple(body: readonly number[], apple: number): Generator<number[] | null> {
    const { floor } = this;
    const snugness = Math.min(
      MOST_A_BARE_SIDE,
      Math.floor(SNUGNESS * body.length / this.#floorCells),
    );
    yield floor.way(body[0], apple, this.#timesFor(body), snugness);
    yield floor.way(body[0], apple, this.#timesFor(body), 0);
    yield wayWithExit(floor, this.#timesAtRest(body), [body[0], apple, body.at(-1)!]);
  }

  /** By cell: the first step in which it can be entered. */
  #timesFor(body: readonly number[]): Int32Array {
    const freeIn = this.#freeIn.fill(0);
    const length = body.length + Number(this.#isSolid);
    freeIn[this.floor.area] = NEVER;
    for (let back = 0; back < body.length; back++) freeIn[body[back]] = length - back;
    return freeIn;
  }

  /** The same, if only the tail's cell came free: meals on the way would delay the others. */
  #timesAtRest(body: readonly number[]): Int32Array {
    const freeIn = this.#timesFor(body);
    for (let back = 0; back < body.length - 1; back++) freeIn[body[back]] = NEVER;
    return freeIn;
  }

  #wayToTail(body: readonly number[], avoided: number): number[] | null {
    const freeIn = this.#timesAtRest(body);
    freeIn[avoided] = NEVER;
    return this.floor.way(body[0], body.at(-1)!, freeIn, 0);
  }

  /**
   * The way just found to the tail, bent out at random through pairs of free cells beside it. That
   * changes the body's shape from lap to lap, until the apple can be had.
   */
  #widened(head: number, way: readonly number[]): number[] {
    const { beside } = this.floor;
    const freeIn = this.#freeIn;
    const ahead = way.toReversed();
    const cells = [];
    for (const cell of way) freeIn[cell] = NEVER;
    for (let at = head; ahead.length > 0;) {
      const side = this.#rng.below(4);
      const [out, back] = [beside[4 * at + side], beside[4 * ahead.at(-1)! + side]];
      if (freeIn[out] === 0 && freeIn[back] === 0) {
        freeIn[out] = freeIn[back] = NEVER;
        ahead.push(back, out);
      } else if (this.#rng.fraction() < MOVE_ON) cells.push(at = ahead.pop()!);
    }
    return cells;
  }
}
