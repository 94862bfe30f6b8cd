import type { Cell, Position } from "botcade/snake";
import { type Field, NEVER, type Runner } from "./field.ts";
import { Forecast, MIDDLE, scatter } from "./forecast.ts";

/** What a step toward the goal is worth, in apples. */
const STEP_WORTH = 0.15;
/** Hunger multiplies that by up to this: enough to squeeze into a gap, but not to be shut in. */
const MOST_URGENCY = 8;
/** A longer way round than this many steps is no worse. */
const LONGEST_DETOUR = 6;
/** The pull of the middle, which is nearest to the next apple, beside that of the goal. */
const DRIFT = 0.07;
const ROUNDS_TO_A_STROLL = 3;

/** Picks a goal in the race for apples, and weighs each move by how near to it that leads. */
export class Race {
  readonly #field: Field;
  readonly #forecast: Forecast;
  readonly #unvisited: Int32Array;
  readonly #queue: Int32Array;
  #lengths = 0;
  #lastMeal = 0;

  constructor(field: Field, position: Position) {
    this.#forecast = new Forecast(position);
    this.#field = field;
    this.#unvisited = field.freeAt.slice();
    this.#queue = new Int32Array(field.freeAt.length);
  }

  /** What moving our head to each of `places` is worth, in apples. */
  appeals(position: Position, places: number[]): number[] {
    const { rival, apples } = this.#field;
    const hunger = this.#hunger(position);
    const byPlace = places.map((place) => this.#arrivals(place, 1));
    const mine = apples.map((_, apple) => Math.min(...byPlace.map((steps) => steps[apple])));
    // A long fast means that the rival is not racing, so the forecast would be wrong.
    const goal = rival !== null && hunger < 1
      ? this.#goalInRace(position, rival, mine)
      : mine.indexOf(Math.min(...mine));
    const urgency = Math.min(Math.max(1, hunger ** 2), MOST_URGENCY);
    // A snake that keeps failing to get at an apple is in a loop, which a walk elsewhere breaks.
    const round = Math.floor(hunger);
    const strolling = round > 0 && round % ROUNDS_TO_A_STROLL === 0;
    const driftTarget = scatter(round, position);
    // Where edges wrap, no cell is nearer than another to the next apple.
    const drift = position.wraps && !strolling ? 0 : DRIFT;
    return places.map((place, i) => {
      const detour = goal === null || strolling ? 0 : byPlace[i][goal] - mine[goal];
      const steps = Math.min(detour, LONGEST_DETOUR) +
        drift * this.#straightDistance(place, driftTarget);
      return -STEP_WORTH * urgency * steps;
    });
  }

  /** An apple, or null for the middle. `mine` is our steps to each apple. */
  #goalInRace(position: Position, rival: Runner, mine: number[]): number | null {
    const theirs = [rival, ...this.#field.bystanders].map(({ head }) => this.#arrivals(head, 0));
    if (theirs.length > 1 || position.wraps || position.walls?.length || position.brawl) {
      // The forecast knows only a duel in an empty box. Here: the nearest apple that we can win.
      const costs = mine.map((steps, apple) =>
        theirs.every((rival) => steps < rival[apple]) ? steps : steps + NEVER
      );
      return costs.indexOf(Math.min(...costs));
    }
    if (mine.length !== 2) return mine.indexOf(Math.min(...mine));
    const goal = this.#forecast.bestGoal(position, mine, theirs[0]);
    return goal === MIDDLE ? null : goal;
  }

  /** The time since any snake ate, in crossings of the board. */
  #hunger({ me, rivals, step, width, height }: Position): number {
    const lengths = rivals.reduce((sum, { length }) => sum + length, me.length);
    if (lengths !== this.#lengths) this.#lastMeal = step;
    this.#lengths = lengths;
    return (step - this.#lastMeal) / (width + height);
  }

  #straightDistance(place: number, { x, y }: Cell): number {
    const { stride } = this.#field;
    return Math.sqrt((place % stride - 1 - x) ** 2 + (Math.floor(place / stride) - 1 - y) ** 2);
  }

  /** The step in which a head that is at `start` at `time` can reach each apple. */
  #arrivals(start: number, time: number): number[] {
    const { apples, freeAt, exits } = this.#field;
    const unvisited = this.#unvisited;
    const queue = this.#queue;
    const arrivals = apples.map(() => NEVER);
    unvisited.set(freeAt);
    unvisited[queue[0] = start] = NEVER;
    for (let taken = 0, queued = 1, missing = apples.length; taken < queued && missing > 0;) {
      for (let apple = 0; apple < apples.length; apple++) {
        if (arrivals[apple] <= time || unvisited[apples[apple]] !== NEVER) continue;
        arrivals[apple] = time;
        missing--;
      }
      const end = queued;
      queued = spread(unvisited, exits, queue, taken, end, ++time);
      taken = end;
    }
    return arrivals;
  }
}

function spread(
  unvisited: Int32Array,
  exits: Int32Array,
  queue: Int32Array,
  from: number,
  end: number,
  time: number,
): number {
  let queued = end;
  for (let taken = from; taken < end; taken++) {
    const first = 4 * queue[taken];
    for (let exit = first; exit < first + 4; exit++) {
      const next = exits[exit];
      if (unvisited[next] <= time) unvisited[queue[queued++] = next] = NEVER;
    }
  }
  return queued;
}
