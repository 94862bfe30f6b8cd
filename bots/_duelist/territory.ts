import { type Field, NEVER, type Runner } from "./field.ts";

/** A snake is at ease with this many cells for each of its own, and `SPARE_ROOM` more. */
const ROOM_PER_CELL = 1.5;
const SPARE_ROOM = 30;
/** No more than this is counted, so that a position stays cheap to judge. */
const MOST_ROOM = 1000;
/** A snake can seldom use every cell while it waits for a way out, so it wants this many a step. */
const WAITING_ROOM = 2;
/** A tail must be gone this many steps before a flood follows it: new apples may hold it up. */
const SLACK = 2;
/** In a party, a snake this near may close in from the other side, so it floods too. */
const BYSTANDER_RANGE = 12;

/** What each kind of danger costs at its worst, in apples. */
const CRAMPED = 8;
const WAITING = 10;
const SHUT_IN = 40;

/** The cells that one head reaches first, spreading a step at a time. */
class Wave {
  readonly #queue: Int32Array;
  /** What `freeAt` held for each cell of the queue. */
  readonly #wasFreeAt: Int32Array;
  #taken = 0;
  #queued = 0;
  #setOff = 0;
  /** Cells at an odd number of steps from the head. */
  #odd = 0;
  /** The first step in which a body on the border moves out of the way. */
  #opensAt = NEVER;
  #wanted = 0;

  constructor(places: number) {
    this.#queue = new Int32Array(places);
    this.#wasFreeAt = new Int32Array(places);
  }

  get cells(): number {
    return this.#queued;
  }

  /** Whether spreading further could still lessen the danger. */
  get undecided(): boolean {
    return this.#taken < this.#queued && this.#queued <= this.#wanted;
  }

  begin(runner: Runner, fairShare: number, stepsLeft: number): void {
    this.#queue[0] = runner.head;
    this.#taken = this.#odd = 0;
    this.#queued = 1;
    this.#setOff = runner.time;
    this.#opensAt = NEVER;
    const wanted = ROOM_PER_CELL * runner.length + SPARE_ROOM;
    const toTheEnd = WAITING_ROOM * (stepsLeft - runner.time);
    this.#wanted = Math.ceil(Math.min(wanted, fairShare, toTheEnd, MOST_ROOM));
  }

  /** Claims the cells that it can enter in step `time`, by walling them off in `freeAt`. */
  spread(freeAt: Int32Array, exits: Int32Array, time: number): void {
    if (time <= this.#setOff) return;
    const queue = this.#queue;
    const wasFreeAt = this.#wasFreeAt;
    const end = this.#queued;
    const longGone = Math.max(0, time - SLACK);
    let queued = end;
    let opensAt = this.#opensAt;
    for (let taken = this.#taken; taken < end; taken++) {
      const place = queue[taken];
      for (let side = 0; side < 4; side++) {
        const next = exits[4 * place + side];
        const free = freeAt[next];
        if (free <= longGone) {
          freeAt[next] = NEVER;
          wasFreeAt[queued] = free;
          queue[queued++] = next;
        } else if (free < opensAt) opensAt = free;
      }
    }
    if ((time - this.#setOff) % 2 === 1) this.#odd += queued - end;
    this.#taken = end;
    this.#queued = queued;
    this.#opensAt = opensAt;
  }

  /** Gives the cells back. On a large board that is cheaper than spreading over a copy. */
  ebb(freeAt: Int32Array): void {
    const queue = this.#queue;
    const wasFreeAt = this.#wasFreeAt;
    for (let cell = this.#queued - 1; cell > 0; cell--) freeAt[queue[cell]] = wasFreeAt[cell];
  }

  danger(): number {
    const room = this.#queued - 1;
    if (room >= this.#wanted) return 0;
    // A path takes odd and even cells in turn, so a surplus of either is no use.
    const steps = Math.min(2 * this.#odd, 2 * (room - this.#odd) + 1);
    const wait = Math.min(Math.max(0, this.#opensAt - this.#setOff - 1), this.#wanted);
    return CRAMPED * (1 - room / this.#wanted) +
      WAITING * Math.max(0, 1 - steps / (WAITING_ROOM * wait + SLACK + 1)) +
      (steps < wait ? SHUT_IN * (1 - steps / wait / 2) : 0);
  }
}

/** Judges a position by the cells that each head reaches before the others. */
export class Territory {
  /** The cells that the last judgement visited. */
  cost = 0;
  readonly #field: Field;
  readonly #mine: Wave;
  /** The searched rival's wave, then those of the bystanders. They are made when first needed. */
  readonly #theirs: Wave[] = [];

  constructor(field: Field) {
    this.#field = field;
    this.#mine = new Wave(field.freeAt.length);
  }

  /** 0 when both snakes have room enough, less when we are short of it, more when the rival is. */
  judge(): number {
    const field = this.#field;
    const { me, rival, bystanders, exits, area, freeAt, stepsLeft } = field;
    const mine = this.#mine;
    const theirs = this.#theirs;
    const fairShare = area / (rival === null ? 1 : 2 + bystanders.length);
    mine.begin(me, fairShare, stepsLeft);
    let rivals = 0;
    if (rival !== null) this.#wave(rivals++).begin(rival, fairShare, stepsLeft);
    for (const other of bystanders) {
      if (field.distance(me.head, other.head) > BYSTANDER_RANGE) continue;
      this.#wave(rivals++).begin(other, fairShare, stepsLeft);
    }
    // A snake that was left standing makes up its steps first.
    let time = rivals > 1 ? 0 : (rival ?? me).time;
    while (mine.undecided || (rival !== null && theirs[0].undecided)) {
      time++;
      // The rivals go first: a cell that two reach at once is no place for us.
      for (let wave = rivals - 1; wave >= 0; wave--) theirs[wave].spread(freeAt, exits, time);
      mine.spread(freeAt, exits, time);
    }
    mine.ebb(freeAt);
    this.cost = mine.cells;
    for (let wave = 0; wave < rivals; wave++) {
      theirs[wave].ebb(freeAt);
      this.cost += theirs[wave].cells;
    }
    return (rival === null ? 0 : theirs[0].danger()) - mine.danger();
  }

  #wave(index: number): Wave {
    return this.#theirs[index] ??= new Wave(this.#field.freeAt.length);
  }
}
