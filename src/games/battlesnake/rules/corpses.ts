/**
 * Tells the dead from the living in a request. The official tool leaves dead snakes out, but the
 * ladder keeps each one in `board.snakes`, unmarked, as it was after its fatal move.
 */

import { isAmong, isInside, isSame } from "./cells.ts";
import { eliminateCollided, eliminateStarvedAndOutside } from "./phases.ts";
import { positionIn } from "./position.ts";
import { constricts, wraps } from "./rulesets.ts";
import type { BattlesnakeView, Snake } from "./types.ts";

/** Why a request was made. `you` is alive when it is asked for a move, and may be dead otherwise. */
export type Occasion = "move" | "end" | "log";

/** What an earlier request of the same game has shown. */
export interface Sighting {
  turn: number;
  living: readonly Snake[];
  dead: readonly Snake[];
}

/**
 * The listed snakes that are alive. The answer is exact if `earlier` is of the turn before. After
 * missed turns a snake counts as alive until it is shown to be dead, since an unseen rival costs a
 * bot more than a corpse in its way. Only at the end, where the winner is wanted, is a guess made.
 */
export function livingIn(
  request: BattlesnakeView,
  earlier: Sighting | null,
  occasion: Occasion,
): Snake[] {
  const { board, you, turn } = request;
  const turns = earlier === null ? 0 : turn - earlier.turn;
  const known = earlier === null ? [] : [...earlier.living, ...earlier.dead];
  if (!known.every((snake) => find(board.snakes, snake))) return board.snakes;
  // The official tool's `/end` is one turn later than its board, so a lone snake need not move.
  const mustMove = turns > 0 && board.snakes.length > 1;
  const movers = board.snakes.filter((snake) => {
    const before = mustMove ? find(earlier!.living, snake) : undefined;
    if (before !== undefined) return mayHaveMoved(request, before, snake, turns);
    return find(earlier?.dead ?? [], snake) === undefined;
  });
  if (occasion === "end" && turns !== 1 && turn > 0) return likelySurvivors(request, movers);
  const unharmed = movers.filter((snake) => !isPlainlyDead(request, snake));
  // Collisions are judged only among snakes whose bodies prove that they made the last move.
  const proven = movers.filter(({ length }) => turns === 1 || (turns > 1 && turns < length - 1));
  const crashed = crashedAmong(request, proven);
  const asked = occasion === "move" ? find(board.snakes, you) : undefined;
  const overlapsAsked = ({ body }: Snake): boolean =>
    asked !== undefined && body.some((cell) => isAmong(cell, asked.body));
  return board.snakes.filter((snake) =>
    snake === asked ||
    (unharmed.includes(snake) && !crashed.includes(snake) && !overlapsAsked(snake))
  );
}

function find(snakes: readonly Snake[], { id }: Snake): Snake | undefined {
  return snakes.find((snake) => snake.id === id);
}

/** Whether one request shows by itself that `snake` is dead. */
function isPlainlyDead({ board }: BattlesnakeView, { head, body, health }: Snake): boolean {
  // A snake that has not yet moved has all of its segments on one cell, and is unharmed.
  const bitItself = isAmong(head, body, 2) && !isSame(head, body[1]);
  // Food may appear on a corpse, but never on a living snake.
  const liesUnderFood = board.food.some((cell) => isAmong(cell, body));
  return health === 0 || !isInside(board, head) || bitItself || liesUnderFood;
}

/** Whether `turns` moves can lead from `before` to `after`. A corpse has made fewer. */
function mayHaveMoved(
  { game: { ruleset } }: BattlesnakeView,
  before: Snake,
  after: Snake,
  turns: number,
): boolean {
  // The body is the path of the head, except for its last segment, which a meal doubles.
  if (turns < after.length - 1 && !isSame(after.body[turns], before.head)) return false;
  // Each move changes the colour of the head's cell, as on a chessboard.
  const distance = after.head.x - before.head.x + after.head.y - before.head.y;
  if (!wraps(ruleset.name) && (distance + turns) % 2 !== 0) return false;
  const mayHaveHealed = after.length > before.length || constricts(ruleset.name) ||
    ruleset.settings.hazardDamagePerTurn < 0;
  return mayHaveHealed || after.health <= before.health - turns;
}

/**
 * Who may have won a game whose last turns were missed. Its last death lies on the board as it
 * happened, but a head on another body may also be the winner's on an old corpse. With more than
 * one answer the winner stays unknown.
 */
function likelySurvivors(request: BattlesnakeView, movers: readonly Snake[]): Snake[] {
  const kills = (snake: Snake, other: Snake): boolean =>
    snake !== other && !isPlainlyDead(request, other) &&
    crashedAmong(request, [snake, other]).includes(other);
  const left = movers.filter((snake) =>
    !isPlainlyDead(request, snake) &&
    !movers.some((other) => kills(other, snake) && (kills(snake, other) || meets(snake, other)))
  );
  const wonHeadOn = left.filter((snake) => movers.some((other) => meets(snake, other)));
  if (wonHeadOn.length > 0) return wonHeadOn;
  const killers = left.filter((snake) => left.some((other) => kills(snake, other)));
  return left.length < movers.length || killers.length === 0 ? left : killers;
}

function meets(snake: Snake, other: Snake): boolean {
  return snake !== other && isSame(snake.head, other.head);
}

/** Those of `snakes` that the rules eliminate, if all of them have just moved. */
function crashedAmong(request: BattlesnakeView, snakes: readonly Snake[]): Snake[] {
  const position = positionIn(request, snakes);
  for (const phase of [eliminateStarvedAndOutside, eliminateCollided]) {
    phase(position, { moves: [], events: [], shrinking: null });
  }
  return snakes.filter((_, index) => position.snakes[index].death !== null);
}
