import type { Cell, Position, Snake } from "botcade/snake";

/** The `freeAt` of a wall. */
export const NEVER = 2 ** 30;

/** A snake on the field. */
export interface Runner {
  head: number;
  length: number;
  /** The steps that it has made in the search. A distant rival is left standing at 0. */
  time: number;
  /** The places that it has covered, the head last. */
  trail: number[];
}

/**
 * The board as the search sees it: numbered places inside a ring of wall, and moves that can be
 * taken back. Time counts from the view, and a body is just places that come free at known times.
 */
export class Field {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** What each of `DIRECTIONS` adds to a place. */
  readonly offsets: Int32Array;
  /** For each place, the first step in which a head may enter it. */
  readonly freeAt: Int32Array;
  apples: number[] = [];
  me!: Runner;
  rival: Runner | null = null;
  readonly #empty: Int32Array;

  constructor({ width, height }: Position) {
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.offsets = Int32Array.of(-this.stride, 1, this.stride, -1);
    this.#empty = new Int32Array(this.stride * (height + 2)).fill(NEVER);
    for (let y = 0; y < height; y++) {
      this.#empty.fill(0, this.placeOf({ x: 0, y }), this.placeOf({ x: width, y }));
    }
    this.freeAt = this.#empty.slice();
  }

  /** Keeps nothing of the last position, so missed steps do no harm. */
  load({ me, rivals, apples }: Position): void {
    this.freeAt.set(this.#empty);
    this.apples = apples.map((apple) => this.placeOf(apple));
    this.me = this.#lay(me);
    this.rival = rivals.length > 0 ? this.#lay(rivals[0]) : null;
  }

  placeOf({ x, y }: Cell): number {
    return (y + 1) * this.stride + x + 1;
  }

  /** Steps between two places on an empty board. */
  distance(from: number, to: number): number {
    const { stride } = this;
    return Math.abs(from % stride - to % stride) +
      Math.abs(Math.floor(from / stride) - Math.floor(to / stride));
  }

  canEnter(runner: Runner, place: number): boolean {
    return this.freeAt[place] <= runner.time + 1;
  }

  /** Whether an apple lies there that no head has passed over. */
  hasApple(place: number): boolean {
    return this.freeAt[place] === 0 && this.apples.includes(place);
  }

  /** Eating in step `time` holds up the cells not left by then; a `change` of -1 takes it back. */
  grow(runner: Runner, change: 1 | -1, time = runner.time + 1): void {
    const { trail } = runner;
    const left = time - runner.time - 1;
    const covered = Math.min(trail.length, runner.length + Math.min(change, 0) - left);
    for (let back = 1; back <= covered; back++) this.freeAt[trail[trail.length - back]] += change;
    runner.length += change;
  }

  /** Moves a head, and returns what `retreat` needs to take that back. */
  advance(runner: Runner, place: number): number {
    const wasFreeAt = this.freeAt[place];
    this.freeAt[place] = ++runner.time + runner.length;
    runner.trail.push(runner.head = place);
    return wasFreeAt;
  }

  retreat(runner: Runner, wasFreeAt: number): void {
    this.freeAt[runner.trail.pop()!] = wasFreeAt;
    runner.head = runner.trail[runner.trail.length - 1];
    runner.time--;
  }

  #lay({ body, length }: Snake): Runner {
    const trail: number[] = [];
    for (let back = body.length - 1; back >= 0; back--) {
      const place = this.placeOf(body[back]);
      this.freeAt[place] = length - back;
      trail.push(place);
    }
    return { head: trail[trail.length - 1], length, time: 0, trail };
  }
}
