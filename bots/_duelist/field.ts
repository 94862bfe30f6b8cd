import { type Cell, DIRECTIONS, nextCell, type Position, type Snake } from "botcade/snake";
import { BrawlClock } from "./brawl_clock.ts";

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
  /** How many cells are floor. */
  readonly area: number;
  /** Where a step leads, at 4 x place + its index in `DIRECTIONS`. */
  readonly exits: Int32Array;
  /** For each place, the first step in which a head may enter it. */
  readonly freeAt: Int32Array;
  /** The steps from the view to the step limit. */
  stepsLeft = NEVER;
  apples: number[] = [];
  me!: Runner;
  /** The nearest rival, whose moves are searched. */
  rival: Runner | null = null;
  /** The other rivals in a party. They are left standing. */
  bystanders: Runner[] = [];
  /** Null outside a brawl. */
  readonly brawl: BrawlClock | null;
  readonly #empty: Int32Array;
  readonly #wraps: boolean;

  constructor(position: Position) {
    const { width, height, walls = [], wraps = false } = position;
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.area = width * height - walls.length;
    this.#wraps = wraps;
    this.#empty = new Int32Array(this.stride * (height + 2)).fill(NEVER);
    this.exits = new Int32Array(4 * this.#empty.length);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const place = this.placeOf({ x, y });
        const around = DIRECTIONS.map((move) => this.placeOf(nextCell({ x, y }, move, position)));
        this.#empty[place] = 0;
        this.exits.set(around, 4 * place);
      }
    }
    for (const wall of walls) this.#empty[this.placeOf(wall)] = NEVER;
    this.freeAt = this.#empty.slice();
    this.brawl = position.brawl ? new BrawlClock(this.freeAt.length) : null;
  }

  /** Keeps nothing of the last position, so missed steps do no harm. */
  load(position: Position): void {
    const { me, rivals, apples, tail, step, stepLimit = null } = position;
    this.brawl?.load(position, this.stride);
    this.stepsLeft = stepLimit === null ? NEVER : Math.max(1, stepLimit - step);
    this.freeAt.set(this.#empty);
    this.apples = apples.map((apple) => this.placeOf(apple));
    // A solid tail blocks its cell for a step more, as if each snake were one cell longer.
    const extra = Number(tail === "solid");
    this.me = this.#lay(me, extra);
    const away = ({ head }: Snake): number => this.distance(this.me.head, this.placeOf(head));
    const [nearest, ...others] = rivals.toSorted((a, b) => away(a) - away(b));
    this.rival = nearest === undefined ? null : this.#lay(nearest, extra);
    // A bystander may eat unseen, and then its tail is late.
    this.bystanders = others.map((other) => this.#lay(other, extra + 1));
  }

  placeOf({ x, y }: Cell): number {
    return (y + 1) * this.stride + x + 1;
  }

  /** Steps between two places on an empty board. */
  distance(from: number, to: number): number {
    const { stride, width, height } = this;
    const across = Math.abs(from % stride - to % stride);
    const down = Math.abs(Math.floor(from / stride) - Math.floor(to / stride));
    if (!this.#wraps) return across + down;
    return Math.min(across, width - across) + Math.min(down, height - down);
  }

  /** Where `move`, an index in `DIRECTIONS`, takes a head. */
  ahead({ head }: Runner, move: number): number {
    return this.exits[4 * head + move];
  }

  canEnter(runner: Runner, place: number): boolean {
    const { brawl } = this;
    const time = runner.time + 1;
    if (brawl === null) return this.freeAt[place] <= time;
    return this.freeAt[place] <= brawl.tailSteps(time) && time <= brawl.shutAt[place];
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

  #lay(snake: Snake, extra: number): Runner {
    const { body } = snake;
    const length = snake.length + extra;
    const trail: number[] = [];
    for (let back = body.length - 1; back >= 0; back--) {
      const place = this.placeOf(body[back]);
      this.freeAt[place] = length - back;
      trail.push(place);
    }
    return { head: trail[trail.length - 1], length, time: 0, trail };
  }
}
