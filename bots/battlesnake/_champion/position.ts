import type { BattlesnakeView } from "botcade/battlesnake";
import { type Grid, NO_CELL } from "./grid.ts";
import { Royale } from "./royale.ts";
import { Trails } from "./trails.ts";

/** No search looks more turns ahead. */
export const MAX_PLY = 64;
export const FULL_HEALTH = 100;
const ALIVE = -1;
/** A snake's record of a turn: its health, its stacked segments and whether it ate. */
const UNDO_SIZE = 3;

export function isConstrictor({ game }: BattlesnakeView): boolean {
  return /^(wrapped.)?constrictor$/.test(game.ruleset.name);
}

export class Snake {
  /** The cells that it has been on. The body is `trail[tailAt]` to `trail[headAt]`. */
  readonly trail: Int16Array;
  tailAt = 0;
  headAt = 0;
  head = 0;
  /** The extra segments on the tail's cell. Each holds the tail still for a turn. */
  stacked = 0;
  length = 0;
  lengthAsLoaded = 0;
  health = 0;
  /** Where `Position.play` will move it: a free cell, or `NO_CELL` if there is none. */
  target = NO_CELL;
  /** The ply at which it died. */
  diedAt = ALIVE;
  readonly undo = new Int16Array(UNDO_SIZE * MAX_PLY);

  constructor(area: number) {
    this.trail = new Int16Array(area + MAX_PLY);
  }

  get isAlive(): boolean {
    return this.diedAt === ALIVE;
  }

  /** The cell of its body that a head can first enter in `step` turns, if it does not eat. */
  cellFreedAt(step: number): number {
    const at = this.tailAt + step - 1 - this.stacked;
    return step > 1 && at >= this.tailAt && at <= this.headAt ? this.trail[at] : NO_CELL;
  }
}

/** The game as the search sees it: turns that can be taken back, with no new food and no shrink. */
export class Position {
  /** The champion's own comes first. */
  readonly snakes: Snake[];
  /** The cells that a body will still cover after the next turn. */
  readonly blocked: Int32Array;
  readonly food: Int32Array;
  readonly hazards: Int32Array;
  hasHazards = false;
  readonly isConstrictor: boolean;
  /** As loaded. */
  turn = 0;
  /** Whether the search of the turn before could know this position: no food or hazard is new. */
  wasForeseen = false;
  private scenery = "";
  /** The turns played since `load`. */
  ply = 0;
  living = 0;
  /** Null but in Snail Mode, where it takes the place of `hazards`. */
  readonly trails: Trails | null;
  /** Null but in royale. */
  readonly royale: Royale | null;
  hazardDamage = 0;
  /** By cell. */
  private readonly damage: Int16Array;

  constructor(readonly grid: Grid, view: BattlesnakeView) {
    this.snakes = view.board.snakes.map(() => new Snake(grid.area));
    this.blocked = new Int32Array(grid.words);
    this.food = new Int32Array(grid.words);
    this.hazards = new Int32Array(grid.words);
    this.damage = new Int16Array(grid.area);
    const { name, settings } = view.game.ruleset;
    this.royale = name === "royale" && settings.hazardDamagePerTurn > 0 ? new Royale(grid) : null;
    this.trails = view.game.map === "snail_mode" ? new Trails(grid.area) : null;
    this.isConstrictor = isConstrictor(view);
  }

  /** `view` must have as many snakes as the one that this was made for. */
  load(view: BattlesnakeView): void {
    const { game, turn, board, you } = view;
    const { grid } = this;
    for (const cells of [this.blocked, this.food, this.hazards, this.damage]) cells.fill(0);
    [you, ...board.snakes.filter(({ id }) => id !== you.id)].forEach(({ body, health }, index) => {
      const snake = this.snakes[index];
      const cells = [...new Set(body.map((point) => grid.cellOf(point)))].reverse();
      snake.trail.set(cells);
      snake.tailAt = 0;
      snake.headAt = cells.length - 1;
      snake.head = cells[snake.headAt];
      snake.stacked = body.length - cells.length;
      snake.length = snake.lengthAsLoaded = body.length;
      snake.health = health;
      snake.diedAt = ALIVE;
      this.putOnBoard(snake);
    });
    if (!this.isConstrictor) board.food.forEach((point) => grid.add(this.food, grid.cellOf(point)));
    const damage = this.hazardDamage = game.ruleset.settings.hazardDamagePerTurn;
    // The official tool keeps notes among the hazards, above the board.
    const hazards = board.hazards.filter(({ y }) => y < grid.height).map((point) =>
      grid.cellOf(point)
    );
    this.hasHazards = damage > 0 && hazards.length > 0 && this.trails === null;
    this.trails?.load(hazards);
    for (const cell of hazards) {
      this.damage[cell] += damage;
      if (this.hasHazards) grid.add(this.hazards, cell);
    }
    this.royale?.load(view, this.hazards);
    const scenery = `${this.food} ${board.hazards.length} ${this.royale?.rimRisk}`;
    this.wasForeseen = turn === this.turn + 1 && scenery === this.scenery;
    this.scenery = scenery;
    this.turn = turn;
    this.ply = 0;
    this.living = this.snakes.length;
  }

  /** Where a move from `cell` leads, or `NO_CELL` if a wall or a body is there. */
  freeNeighbour(cell: number, move: number): number {
    const next = this.grid.neighbours[4 * cell + move];
    return next === NO_CELL || this.grid.has(this.blocked, next) ? NO_CELL : next;
  }

  /** The moves that take `snake` to a free cell. This allocates, so no search calls it. */
  freeMoves({ head }: Snake): number[] {
    return [0, 1, 2, 3].filter((move) => this.freeNeighbour(head, move) !== NO_CELL);
  }

  /** The health that a head loses on `cell` in the coming turn, unless it eats there. */
  damageAt(cell: number): number {
    const { trails } = this;
    return trails === null
      ? this.damage[cell]
      : this.hazardDamage * trails.heightAt(cell, this.ply);
  }

  /** Moves each living snake to its `target`. */
  play(): void {
    const { snakes, ply } = this;
    let mayBeFatal = false;
    for (let i = 0; i < snakes.length; i++) {
      const snake = snakes[i];
      if (snake.isAlive && !this.advance(snake)) mayBeFatal = true;
    }
    for (let i = 0; i < snakes.length; i++) {
      const snake = snakes[i];
      if (snake.isAlive && snake.undo[UNDO_SIZE * ply + 2] === 1) {
        this.grid.remove(this.food, snake.head);
      }
    }
    if (mayBeFatal) this.eliminate();
    if (this.trails !== null) this.layTrails(this.trails);
    this.ply++;
  }

  takeBack(): void {
    const { grid, snakes, blocked } = this;
    const ply = --this.ply;
    const record = UNDO_SIZE * ply;
    let hasRevived = false;
    this.trails?.takeBack(ply);
    for (let i = 0; i < snakes.length; i++) {
      const snake = snakes[i];
      if (snake.diedAt === ply) {
        snake.diedAt = ALIVE;
        this.living++;
        hasRevived = true;
      } else if (!snake.isAlive) continue;
      const { trail, undo } = snake;
      grid.remove(blocked, snake.head);
      grid.add(blocked, trail[snake.tailAt]);
      if (undo[record + 2] === 1) grid.add(this.food, snake.head);
      snake.health = undo[record];
      snake.stacked = undo[record + 1];
      if (snake.stacked === 0) snake.tailAt--;
      snake.head = trail[--snake.headAt];
      snake.length = snake.headAt - snake.tailAt + 1 + snake.stacked;
    }
    if (hasRevived) this.redraw();
  }

  /** Returns false if the snake starves, has nowhere to go, or meets a head that moved before it. */
  private advance(snake: Snake): boolean {
    const { grid, blocked } = this;
    const { trail, undo } = snake;
    // A snake with nowhere to go stays on its own body, and dies of it.
    const cell = snake.target === NO_CELL ? snake.head : snake.target;
    const eats = grid.has(this.food, cell);
    const wasFree = !grid.has(blocked, cell);
    const record = UNDO_SIZE * this.ply;
    undo[record] = snake.health;
    undo[record + 1] = snake.stacked;
    undo[record + 2] = eats ? 1 : 0;

    trail[++snake.headAt] = snake.head = cell;
    grid.add(blocked, cell);
    if (snake.stacked > 0) snake.stacked--;
    else snake.tailAt++;
    if (eats || (this.isConstrictor && snake.stacked === 0)) {
      snake.stacked++;
      snake.length++;
    }
    if (snake.stacked === 0) grid.remove(blocked, trail[snake.tailAt]);

    const health = eats ? FULL_HEALTH : snake.health - 1 - this.damageAt(cell);
    snake.health = health > 0 && this.isConstrictor ? FULL_HEALTH : Math.min(health, FULL_HEALTH);
    return wasFree && health > 0;
  }

  /** Each tail that has just moved leaves a stack, unless a living head has followed it. */
  private layTrails(trails: Trails): void {
    const { snakes, ply } = this;
    trails.startTurn(ply);
    for (const { isAlive, diedAt, undo, trail, tailAt, headAt } of snakes) {
      if (!(isAlive || diedAt === ply) || undo[UNDO_SIZE * ply + 1] > 0) continue;
      const cell = trail[tailAt - 1];
      if (snakes.some((snake) => snake.isAlive && snake.head === cell)) continue;
      trails.lay(cell, headAt - tailAt + 1, ply);
    }
  }

  private eliminate(): void {
    const { snakes } = this;
    for (const snake of snakes) {
      if (!snake.isAlive) continue;
      if (snake.health <= 0 || snake.target === NO_CELL || this.losesHeadOn(snake)) {
        snake.diedAt = this.ply;
        this.living--;
      }
    }
    this.redraw();
  }

  private losesHeadOn(snake: Snake): boolean {
    for (const other of this.snakes) {
      if (other === snake || !(other.isAlive || other.diedAt === this.ply)) continue;
      if (other.head === snake.head && other.health > 0 && other.length >= snake.length) {
        return true;
      }
    }
    return false;
  }

  private redraw(): void {
    for (let word = 0; word < this.blocked.length; word++) this.blocked[word] = 0;
    for (const snake of this.snakes) if (snake.isAlive) this.putOnBoard(snake);
  }

  private putOnBoard({ trail, tailAt, headAt, stacked }: Snake): void {
    for (let at = stacked > 0 ? tailAt : tailAt + 1; at <= headAt; at++) {
      this.grid.add(this.blocked, trail[at]);
    }
  }
}
