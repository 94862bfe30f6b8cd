/**
 * Tells the dead from the living in a request. The official tool leaves dead snakes out, but the
 * ladder keeps each one in `board.snakes`, unmarked, as it was after its fatal move.
 */

import { isAmong, isInside, isSame } from "./cells.ts";
import { eliminateCollided, eliminateStarvedAndOutside } from "./phases.ts";
import { positionIn } from "./position.ts";
import { constricts, wraps } from "./rulesets.ts";
import type { BattlesnakeView, Snake } from "./types.ts";

/** Why a request was made. `you` is alive when it is asked for a move, and else may be dead. */
export type Occasion = "move" | "end" | "log";

/** The ladder stops a game at this turn, however many snakes are alive. */
export const LADDER_TURN_LIMIT = 5000;
/** With more snakes than this there are too many groups to try, and the winner stays unknown. */
const MOST_SNAKES_TRIED = 8;

/** What an earlier request of the same game has shown. */
interface Sighting {
  turn: number;
  living: readonly Snake[];
  dead: readonly Snake[];
}

/**
 * The listed snakes that are alive. The answer is exact if `earlier` is of the turn before. After
 * missed turns a snake counts as alive until it is shown to be dead, since an unseen rival costs a
 * bot more than a corpse in its way.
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
  const unharmed = movers.filter((snake) => !isPlainlyDead(request, snake));
  // Collisions are judged only among snakes whose bodies prove that they made the last move.
  const proven = movers.filter(({ length }) => turns === 1 || (turns > 1 && turns < length - 1));
  if (occasion === "end" && turns !== 1 && turn > 0) {
    return survivorsAtEnd(request, movers, proven) ?? unharmed;
  }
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
 * The snakes that count as alive at the end of a game whose last turns were missed. A head on a
 * body may be the last death, or the winner's head on an old corpse, so every group of `movers` is
 * tried as the snakes of the last turn. Returns null if no group explains why the game has ended.
 */
function survivorsAtEnd(
  request: BattlesnakeView,
  movers: readonly Snake[],
  proven: readonly Snake[],
): Snake[] | null {
  if (movers.length > MOST_SNAKES_TRIED) return [];
  const groups = movers.reduce<Snake[][]>((groups, snake) => {
    const joined = groups.filter((group) => group.every((other) => !overlapped(snake, other)))
      .map((group) => [...group, snake]);
    return proven.includes(snake) ? joined : [...groups, ...joined];
  }, [[]]);
  const endings = groups.filter(({ length }) => length > 1).map((group) => {
    const crashed = crashedAmong(request, group);
    return group.filter((snake) => !crashed.includes(snake));
  }).filter((survivors) =>
    (survivors.length < 2 || request.turn >= LADDER_TURN_LIMIT) &&
    !survivors.some((snake) => isPlainlyDead(request, snake))
  );
  if (endings.length === 0) return null;
  const possible = movers.filter((snake) => endings.some((ending) => ending.includes(snake)));
  // A lone survivor is the winner, so none is returned if a draw explains the request as well.
  return possible.length === 1 && endings.some(({ length }) => length === 0) ? [] : possible;
}

/** Whether two snakes shared a cell before their last moves, which two living snakes never do. */
function overlapped(snake: Snake, other: Snake): boolean {
  return snake.body.slice(1).some((cell) => isAmong(cell, other.body, 1));
}

/** Those of `snakes` that the rules eliminate, if all of them have just moved. */
function crashedAmong(request: BattlesnakeView, snakes: readonly Snake[]): Snake[] {
  const position = positionIn(request, snakes);
  for (const phase of [eliminateStarvedAndOutside, eliminateCollided]) {
    phase(position, { moves: [], events: [], shrinking: null });
  }
  return snakes.filter((_, index) => position.snakes[index].death !== null);
}
