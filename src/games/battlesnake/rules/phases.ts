/**
 * The phases of a turn. A ruleset is a list of them. Those that run at every turn are plain loops,
 * since a closure would be allocated each time.
 */

import {
  allCells,
  copyCell,
  headingOf,
  isAmong,
  isInside,
  isSame,
  stepFrom,
  wrapped,
} from "./cells.ts";
import { type Death, isAlive, MAX_HEALTH, type Position, type Turn } from "./position.ts";
import type { BattlesnakeEvent, Cell } from "./types.ts";

export type Phase = (position: Position, turn: Turn) => void;

/** Adds a new head and drops the last segment, even when the snake is about to eat. */
export function move({ snakes }: Position, { moves }: Turn): void {
  for (let seat = 0; seat < snakes.length; seat++) {
    const { body, death } = snakes[seat];
    if (death !== null) continue;
    const head = stepFrom(body[0], moves[seat] ?? headingOf(body));
    for (let index = body.length - 1; index > 0; index--) body[index] = body[index - 1];
    body[0] = head;
  }
}

export function wrapHeads(position: Position): void {
  for (const { body, death } of position.snakes) {
    if (death === null) body[0] = wrapped(position, body[0]);
  }
}

export function hunger({ snakes }: Position): void {
  for (const snake of snakes) if (isAlive(snake)) snake.health--;
}

/** Damages a head once for each time that its cell is listed as a hazard, unless food is there. */
export function hazardDamage(position: Position, { events }: Turn): void {
  for (let seat = 0; seat < position.snakes.length; seat++) {
    const snake = position.snakes[seat];
    const head = snake.body[0];
    if (!isAmong(head, position.hazards) || isAmong(head, position.food)) continue;
    for (const hazard of position.hazards) {
      if (!isSame(hazard, head) || !isAlive(snake)) continue;
      snake.health = Math.max(0, Math.min(MAX_HEALTH, snake.health - position.hazardDamage));
      if (snake.health === 0) events.push(kill(position, seat, "hazard"));
    }
  }
}

/** Feeds every snake whose head is on a food, also one that is about to die. */
export function feed(position: Position, { events }: Turn): void {
  const { snakes, food } = position;
  for (let seat = 0; seat < snakes.length; seat++) {
    const { body } = snakes[seat];
    if (!isAlive(snakes[seat]) || !isAmong(body[0], food)) continue;
    snakes[seat].health = MAX_HEALTH;
    body.push(body[body.length - 1]);
    position.food = without(position.food, body[0]);
    events.push({ type: "ate", seat, cell: copyCell(body[0]) });
  }
}

function without(cells: readonly Cell[], removed: Cell): Cell[] {
  return cells.filter((cell) => !isSame(cell, removed));
}

/** Starved snakes and those off the board die before collisions are judged, and block nobody. */
export function eliminateStarvedAndOutside(position: Position, { events }: Turn): void {
  for (let seat = 0; seat < position.snakes.length; seat++) {
    const snake = position.snakes[seat];
    if (!isAlive(snake)) continue;
    if (snake.health <= 0) events.push(kill(position, seat, "out-of-health"));
    else if (!isInside(position, snake.body[0])) {
      events.push(kill(position, seat, "wall-collision"));
    }
  }
}

/** All snakes are judged before any dies, so a snake that dies here still kills. */
export function eliminateCollided(position: Position, { events }: Turn): void {
  const { snakes } = position;
  const collisions = new Array<Omit<Death, "turn"> | null>(snakes.length);
  for (let seat = 0; seat < snakes.length; seat++) {
    collisions[seat] = isAlive(snakes[seat]) ? collisionOf(snakes, seat) : null;
  }
  for (let seat = 0; seat < snakes.length; seat++) {
    const collision = collisions[seat];
    if (collision !== null) events.push(kill(position, seat, collision.cause, collision.by));
  }
}

/** What a snake has hit, if anything. */
function collisionOf(snakes: Position["snakes"], seat: number): Omit<Death, "turn"> | null {
  const { body } = snakes[seat];
  if (hitsBody(body, body)) return { cause: "snake-self-collision", by: seat };
  const owner = culprit(snakes, seat, hitsBody);
  if (owner !== null) return { cause: "snake-collision", by: owner };
  const rival = culprit(snakes, seat, losesHeadOn);
  return rival === null ? null : { cause: "head-collision", by: rival };
}

function hitsBody(body: readonly Cell[], other: readonly Cell[]): boolean {
  return isAmong(body[0], other, 1);
}

function losesHeadOn(body: readonly Cell[], other: readonly Cell[]): boolean {
  return isSame(body[0], other[0]) && other.length >= body.length;
}

/** The living rival that the snake of `seat` `hits`. Of several it is the first of the longest. */
function culprit(snakes: Position["snakes"], seat: number, hits: typeof hitsBody): number | null {
  let found: number | null = null;
  for (let other = 0; other < snakes.length; other++) {
    const { body } = snakes[other];
    if (other === seat || !isAlive(snakes[other]) || !hits(snakes[seat].body, body)) continue;
    if (found === null || body.length > snakes[found].body.length) found = other;
  }
  return found;
}

export function removeFood(position: Position): void {
  position.food = [];
}

/** Restores health and keeps every tail in place. The official engine does so for the dead too. */
export function refillAndGrow({ snakes }: Position): void {
  for (const snake of snakes) {
    const { body } = snake;
    const tail = body[body.length - 1];
    snake.health = MAX_HEALTH;
    if (body.length < 2 || !isSame(tail, body[body.length - 2])) body.push(tail);
  }
}

/** Turns one side of the safe rectangle into hazards, when that is due. */
export function shrinkSafeArea(position: Position, { shrinking, events }: Turn): void {
  if (shrinking === null || (position.turn + 1) % shrinking.everyNTurns !== 0) return;
  const all = allCells(position);
  const safe = all.filter((cell) => !isAmong(cell, position.hazards));
  if (safe.length === 0) return;
  const axis = shrinking.random.pick(["x", "y"] as const);
  const corner = shrinking.random.pick([safe[0], safe[safe.length - 1]]);
  const cells = safe.filter((cell) => cell[axis] === corner[axis]);
  position.hazards = all.filter((cell) => cell[axis] === corner[axis] || !safe.includes(cell));
  events.push({ type: "shrank", cells: cells.map(copyCell) });
}

export function kill(
  { snakes, turn }: Position,
  seat: number,
  cause: Death["cause"],
  by: number | null = null,
): BattlesnakeEvent {
  snakes[seat].death = { cause, by, turn: turn + 1 };
  return { type: "died", seat, cause, by, body: snakes[seat].body.map(copyCell) };
}
