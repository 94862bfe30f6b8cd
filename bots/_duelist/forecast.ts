import type { Cell, Position } from "botcade/snake";

/** How many futures are played out, and how many apples are eaten in each. */
const FUTURES = 48;
const MEALS = 4;

/** Steps of the R2 sequence, whose points cover a square more evenly than random ones. */
const SCATTER_X = 0.7548776662466927;
const SCATTER_Y = 0.5698402909980532;
/** Takes each meal's apples from it at a different stride, so that they are unrelated. */
const STRIDES = [1, 7, 23, 41];

/** The things that have a position. The apples come first, numbered as in the view. */
export const MIDDLE = 2;
const ME = 3;
const RIVAL = 4;

/** Points spread evenly over the board. Point 0 is the middle. */
export function scatter(index: number, { width, height }: Position): Cell {
  return {
    x: (0.5 + index * SCATTER_X) % 1 * (width - 1),
    y: (0.5 + index * SCATTER_Y) % 1 * (height - 1),
  };
}

/**
 * Plays the race for the next few apples on an empty board, against a rival that always makes for
 * its nearest. It shows when an apple is not worth the walk away from where the next may fall.
 */
export class Forecast {
  readonly #x = new Float64Array(5);
  readonly #y = new Float64Array(5);
  /** Where the apples of each future fall. They never change, so neither does a close verdict. */
  readonly #windfalls: Cell[] = [];

  constructor(position: Position) {
    for (let future = 1; future <= FUTURES; future++) {
      for (let meal = 0; meal < MEALS; meal++) {
        this.#windfalls.push(scatter(future * STRIDES[meal], position));
      }
    }
  }

  /** Where to head, an apple or `MIDDLE`, given the true steps of each snake to both apples. */
  bestGoal(position: Position, mine: number[], theirs: number[]): number {
    const { apples, me, rivals } = position;
    const things: Cell[] = [apples[0], apples[1], scatter(0, position), me.head, rivals[0].head];
    const theirGoal = theirs[0] <= theirs[1] ? 0 : 1;
    const meals = [0, 1, MIDDLE].map((goal) => {
      const mySteps = goal === MIDDLE ? Infinity : mine[goal];
      let won = 0;
      for (let future = 0; future < FUTURES; future++) {
        for (let thing = 0; thing < things.length; thing++) {
          this.#x[thing] = things[thing].x;
          this.#y[thing] = things[thing].y;
        }
        const eaten = this.#run(goal, mySteps, theirGoal, theirs[theirGoal]);
        if (mySteps < theirs[theirGoal]) won++;
        won += this.#playOn(eaten, future);
      }
      return won;
    });
    return meals.indexOf(Math.max(...meals));
  }

  /** How many of the later meals are ours, once apple `eaten` is gone. */
  #playOn(eaten: number, future: number): number {
    let won = 0;
    for (let meal = 1; meal < MEALS; meal++) {
      const { x, y } = this.#windfalls[future * MEALS + meal - 1];
      this.#x[eaten] = x;
      this.#y[eaten] = y;
      const theirGoal = this.#distance(RIVAL, 0) <= this.#distance(RIVAL, 1) ? 0 : 1;
      const theirSteps = this.#distance(RIVAL, theirGoal);
      // Take the rival's apple if we can, as that wastes its walk.
      const goal = this.#distance(ME, theirGoal) < theirSteps ? theirGoal : 1 - theirGoal;
      const mySteps = this.#distance(ME, goal);
      if (mySteps < theirSteps) won++;
      eaten = this.#run(goal, mySteps, theirGoal, theirSteps);
    }
    return won;
  }

  /** Moves both snakes until one eats, and says which apple. */
  #run(goal: number, mySteps: number, theirGoal: number, theirSteps: number): number {
    const steps = Math.min(mySteps, theirSteps);
    this.#approach(ME, goal, steps, goal === MIDDLE ? this.#distance(ME, MIDDLE) : mySteps);
    this.#approach(RIVAL, theirGoal, steps, theirSteps);
    return mySteps < theirSteps ? goal : theirGoal;
  }

  #approach(snake: number, goal: number, steps: number, needed: number): void {
    const share = steps >= needed ? 1 : steps / needed;
    this.#x[snake] += (this.#x[goal] - this.#x[snake]) * share;
    this.#y[snake] += (this.#y[goal] - this.#y[snake]) * share;
  }

  #distance(from: number, to: number): number {
    return Math.abs(this.#x[from] - this.#x[to]) + Math.abs(this.#y[from] - this.#y[to]);
  }
}
