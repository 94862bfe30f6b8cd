import { type Field, NEVER } from "./field.ts";

/** An apple this many steps away is worth half of one in the mouth. */
const HALF_WORTH = 30;
/** How much an apple that the rival gets counts against us. */
const ENVY = 1;
/** What it costs to be in a corner: the next apple is likely to be nearest to the middle. */
const OFF_CENTRE = 0.05;

/** Weighs a move by who would then get each apple, and when. */
export class Race {
  readonly #field: Field;
  readonly #unvisited: Int32Array;
  readonly #queue: Int32Array;

  constructor(field: Field) {
    this.#field = field;
    this.#unvisited = field.freeAt.slice();
    this.#queue = new Int32Array(field.freeAt.length);
  }

  /** What moving our head to each of `places` is worth, in apples. */
  appeals(places: number[]): number[] {
    const { rival, apples } = this.#field;
    const theirs = rival === null ? apples.map(() => Infinity) : this.#arrivals(rival.head, 0);
    return places.map((place) => {
      const mine = this.#arrivals(place, 1);
      const plans = apples.map((_, first) => this.#planWorth(first, mine, theirs));
      return Math.max(...plans) - OFF_CENTRE * this.#offCentre(place);
    });
  }

  /** The apples won less those lost, if we go to apple `first` and the rival to its nearest. */
  #planWorth(first: number, mine: number[], theirs: number[]): number {
    const field = this.#field;
    if (mine.length === 1) return mine[0] < theirs[0] ? worth(mine[0]) : -ENVY * worth(theirs[0]);
    const second = 1 - first;
    const between = field.distance(field.apples[0], field.apples[1]);
    const theirFirst = theirs[first] <= theirs[second]
      ? theirs[first]
      : Math.max(theirs[first], theirs[second] + between);
    if (mine[first] >= theirFirst) {
      const nearest = Math.min(...theirs);
      return -ENVY * (worth(nearest) + worth(nearest + between));
    }
    const mySecond = Math.max(mine[second], mine[first] + between);
    const theirSecond = theirs[second];
    return worth(mine[first]) +
      (mySecond < theirSecond ? worth(mySecond) / 2 : -ENVY * worth(theirSecond));
  }

  /** From 0 in the middle to 1 in a corner. */
  #offCentre(place: number): number {
    const { stride, width, height } = this.#field;
    const across = place % stride - (width + 1) / 2;
    const down = Math.floor(place / stride) - (height + 1) / 2;
    return 2 * Math.hypot(across, down) / Math.hypot(width, height);
  }

  /** The step in which a head that is at `start` at `time` can reach each apple. */
  #arrivals(start: number, time: number): number[] {
    const { apples, freeAt, stride } = this.#field;
    const unvisited = this.#unvisited;
    const queue = this.#queue;
    const arrivals = apples.map(() => Infinity);
    unvisited.set(freeAt);
    unvisited[queue[0] = start] = NEVER;
    for (let taken = 0, queued = 1, missing = apples.length; taken < queued && missing > 0;) {
      for (let apple = 0; apple < apples.length; apple++) {
        if (arrivals[apple] <= time || unvisited[apples[apple]] !== NEVER) continue;
        arrivals[apple] = time;
        missing--;
      }
      const end = queued;
      queued = spread(unvisited, stride, queue, taken, end, ++time);
      taken = end;
    }
    return arrivals;
  }
}

function spread(
  unvisited: Int32Array,
  stride: number,
  queue: Int32Array,
  from: number,
  end: number,
  time: number,
): number {
  let queued = end;
  for (let taken = from; taken < end; taken++) {
    const place = queue[taken];
    if (unvisited[place + 1] <= time) unvisited[queue[queued++] = place + 1] = NEVER;
    if (unvisited[place - 1] <= time) unvisited[queue[queued++] = place - 1] = NEVER;
    if (unvisited[place + stride] <= time) unvisited[queue[queued++] = place + stride] = NEVER;
    if (unvisited[place - stride] <= time) unvisited[queue[queued++] = place - stride] = NEVER;
  }
  return queued;
}

function worth(steps: number): number {
  return HALF_WORTH / (HALF_WORTH + steps);
}
