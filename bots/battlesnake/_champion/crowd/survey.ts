import { NO_CELL } from "../grid.ts";
import { FULL_HEALTH, type Position } from "../position.ts";
import { CROSSED_HEIGHT } from "../trails.ts";
import { Holding } from "./holding.ts";
import { Rooms } from "./rooms.ts";

/** In place of a step. */
const NEVER = 0x7fff;

/**
 * Shares the board out among all the snakes. A flood spreads from each head while the tails recede,
 * and as far as the snake's health lasts. A cell goes to the first to arrive, and a tie to the
 * longer snake or to neither. A snake may wait for a cell, but for no more steps than it has cells.
 */
export class Survey {
  /** By snake. */
  readonly holdings: Holding[];
  /** By cell: the step at which it is reached, and by which snake. */
  private readonly reachedAt: Int16Array;
  private readonly owner: Uint8Array;
  private readonly isTied: Uint8Array;
  /** By cell: the owner's health on arriving, and a bit for each first move that leads there. */
  private readonly health: Int16Array;
  private readonly firstMoves: Uint8Array;
  /** By cell: the first step at which a head may enter it. */
  private readonly opensAt: Int16Array;
  /** By step, a linked list of the cells that open then. */
  private readonly firstOpening: Int16Array;
  private readonly nextOpening: Int16Array;
  private readonly queue: Int16Array;
  private queued = 0;
  private readonly horizon: number;
  /** Null but in constrictor, since elsewhere a room opens as the tails move. */
  private readonly rooms: Rooms | null;

  constructor(private readonly position: Position) {
    const { grid: { area, floodSteps }, snakes, isConstrictor } = position;
    this.horizon = isConstrictor ? area : floodSteps;
    this.rooms = isConstrictor ? new Rooms(position) : null;
    this.holdings = snakes.map(() => new Holding(snakes.length));
    this.reachedAt = new Int16Array(area);
    this.owner = new Uint8Array(area);
    this.isTied = new Uint8Array(area);
    this.health = new Int16Array(area);
    this.firstMoves = new Uint8Array(area);
    this.opensAt = new Int16Array(area);
    this.firstOpening = new Int16Array(this.horizon + 1);
    this.nextOpening = new Int16Array(area);
    this.queue = new Int16Array(area);
  }

  run(): void {
    const { position, queue, isTied, horizon } = this;
    this.start();
    for (let step = 1, at = 0; step <= horizon; step++) {
      if (position.isConstrictor && at === this.queued) break;
      for (const end = this.queued; at < end; at++) {
        if (isTied[queue[at]] === 0) this.spreadFrom(queue[at], step);
      }
      for (let cell = this.firstOpening[step]; cell !== NO_CELL; cell = this.nextOpening[cell]) {
        this.waitFor(cell, step);
      }
    }
  }

  /** The cells that `snake` holds after the last run, without those that a body still covers. */
  cellsOf(snake: number): number[] {
    return [...this.queue.subarray(0, this.queued)].filter((cell) =>
      this.owner[cell] === snake && this.isTied[cell] === 0 && this.opensAt[cell] <= 1
    );
  }

  private start(): void {
    const { position: { snakes, trails, hazardDamage, grid, ply, food }, opensAt } = this;
    const trailsHurt = trails !== null && hazardDamage > 0;
    this.reachedAt.fill(NEVER);
    this.firstOpening.fill(NO_CELL);
    opensAt.fill(0);
    this.queued = 0;
    for (let i = 0; i < snakes.length; i++) {
      const snake = snakes[i];
      if (!snake.isAlive) continue;
      this.holdings[i].clear();
      this.holdings[i].movesToSmallerRooms = this.rooms?.movesToSmaller(snake.head) ?? 0;
      this.closeBody(i, trailsHurt ? snake.length + 1 - CROSSED_HEIGHT : 0);
      this.queue[this.queued++] = snake.head;
      this.claim(snake.head, 0, i, snake.health, 0);
    }
    for (let cell = 0; trailsHurt && cell < grid.area; cell++) {
      const step = trails.goneAt[cell] - ply - CROSSED_HEIGHT + 1;
      if (step > 1 && !grid.has(food, cell)) this.close(cell, step);
    }
  }

  /** `delay` is how long a cell stays closed after the tail has left it. */
  private closeBody(snake: number, delay: number): void {
    const { trail, tailAt, headAt, stacked } = this.position.snakes[snake];
    for (let at = tailAt; at <= headAt; at++) {
      const step = at - tailAt + 1 + stacked;
      this.owner[trail[at]] = snake;
      this.close(trail[at], this.position.isConstrictor ? NEVER : step === 1 ? 1 : step + delay);
    }
  }

  private close(cell: number, until: number): void {
    // Bodies may overlap in a position that was typed, and a cell listed twice would make a loop.
    if (this.opensAt[cell] !== 0) return;
    this.opensAt[cell] = until;
    if (until > this.horizon) return;
    this.nextOpening[cell] = this.firstOpening[until];
    this.firstOpening[until] = cell;
  }

  /** Counts a cell that was reached in the step before, and goes on to its neighbours. */
  private spreadFrom(from: number, step: number): void {
    const { position, position: { grid }, reachedAt, opensAt, owner } = this;
    const snake = owner[from], holding = this.holdings[snake];
    const firstMoves = this.firstMoves[from];
    let health = this.health[from];
    if (grid.has(position.food, from)) {
      holding.addFood(step - 1, health, firstMoves);
      health = FULL_HEALTH;
    }
    let ways = 0;
    for (let move = 0; move < 4; move++) {
      const cell = grid.neighbours[4 * from + move];
      if (cell === NO_CELL) continue;
      if (opensAt[cell] > step) {
        if (position.isConstrictor) holding.lastTouches[owner[cell]] = step;
        continue;
      }
      ways++;
      if (reachedAt[cell] >= step) {
        this.reach(cell, step, snake, health - 1, step === 1 ? 1 << move : firstMoves);
      } else if (owner[cell] !== snake || this.isTied[cell] === 1) holding.border++;
    }
    if (step > 1) holding.add(position, from, step - 1, firstMoves, ways, opensAt[from] > 0);
  }

  /** Offers a cell that has just opened to the snakes that have been waiting beside it. */
  private waitFor(cell: number, step: number): void {
    const { position: { grid }, reachedAt, owner } = this;
    for (let move = 0; move < 4 && reachedAt[cell] >= step; move++) {
      const from = grid.neighbours[4 * cell + move];
      if (from === NO_CELL || reachedAt[from] >= step - 1 || this.isTied[from] === 1) continue;
      if (this.holdings[owner[from]].cells < step - 1) continue;
      const health = this.health[from] - (step - reachedAt[from]);
      this.reach(cell, step, owner[from], health, this.firstMoves[from]);
    }
  }

  private reach(cell: number, step: number, snake: number, health: number, moves: number): void {
    const { position, owner } = this;
    if (position.hasHazards && !position.grid.has(position.food, cell)) {
      health -= position.damageAt(cell);
    }
    if (health < 0) return;
    if (this.reachedAt[cell] === NEVER) {
      this.queue[this.queued++] = cell;
      this.claim(cell, step, snake, health, moves);
    } else if (owner[cell] === snake) {
      this.firstMoves[cell] |= moves;
      if (health > this.health[cell]) this.health[cell] = health;
    } else {
      const lead = position.snakes[snake].length - position.snakes[owner[cell]].length;
      if (lead > 0) this.claim(cell, step, snake, health, moves);
      else if (lead === 0) this.isTied[cell] = 1;
    }
  }

  private claim(cell: number, step: number, snake: number, health: number, moves: number): void {
    this.reachedAt[cell] = step;
    this.owner[cell] = snake;
    this.isTied[cell] = 0;
    this.health[cell] = health;
    this.firstMoves[cell] = moves;
  }
}
