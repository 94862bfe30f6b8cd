/** Follows a game that another engine plays, by working out what happened between its requests. */

import { copyCell, DIRECTIONS, headingOf, isAmong, isSame, REVERSE, wayTo } from "./cells.ts";
import { livingIn, type Occasion } from "./corpses.ts";
import { leavesTrails } from "./maps.ts";
import { type Death, isAlive, type Position, positionIn } from "./position.ts";
import { playTurn } from "./rulesets.ts";
import type { BattlesnakeEvent, BattlesnakeView, Cell, Direction, Snake } from "./types.ts";

/** The most cells that are compared to find how snakes died, so that a huge request is quick. */
const MOST_COMPARISONS = 2e6;

export interface Followed {
  /** The latest request, with only the living on its board. Its `you` may be any seat's. */
  readonly request: BattlesnakeView;
  /** The snake of each seat, as it was last seen. */
  readonly snakes: readonly Snake[];
  /** How each seat's snake died, or null while it lives. */
  readonly deaths: readonly (Death | null)[];
}

export interface FollowedTurn {
  followed: Followed;
  events: BattlesnakeEvent[];
  /** By seat. Null for a move that the request does not show. */
  moves: (Direction | null)[];
  /** False if no moves lead to this request by our rules. */
  isPossible: boolean;
}

/** Starts at any turn. Each snake that the request lists gets a seat, also a dead one. */
export function startFollowing(request: BattlesnakeView, occasion: Occasion): Followed {
  const { turn, board: { snakes } } = request;
  const living = livingIn(request, null, occasion);
  const deaths = snakes.map((snake): Death | null =>
    living.includes(snake) ? null : { cause: "unknown", by: null, turn }
  );
  return { request: { ...request, board: { ...request.board, snakes: living } }, snakes, deaths };
}

export function positionOf({ request, snakes, deaths }: Followed): Position {
  return positionIn(request, snakes, deaths);
}

/**
 * Goes on to the next request. A request holds no moves and no causes of death, so a cause is
 * `unknown` unless all the moves that could have led there agree on it.
 */
export function follow(before: Followed, next: BattlesnakeView, occasion: Occasion): FollowedTurn {
  const { you, turn } = next;
  const earlier = {
    turn: before.request.turn,
    living: before.request.board.snakes,
    dead: before.snakes.filter((_, seat) => before.deaths[seat] !== null),
  };
  const board = { ...next.board, snakes: livingIn(next, earlier, occasion) };
  const request = { ...next, board };
  const listed = [...next.board.snakes, you];
  const living = before.snakes.map(({ id }) => board.snakes.find((snake) => snake.id === id));
  const dying = [...living.keys()].filter((seat) => !living[seat] && !before.deaths[seat]);
  const snakes = before.snakes.map((old, seat) =>
    living[seat] ?? (dying.includes(seat) ? listed.find(({ id }) => id === old.id) ?? old : old)
  );
  const turns = turn - earlier.turn;
  const moves = snakes.map((snake, seat) => {
    const old = before.snakes[seat];
    // After missed turns, only a body that has made one move since shows that move.
    const isShown = turns === 1 || isSame(snake.body[1] ?? snake.head, old.head);
    return snake !== old && isShown ? wayTo(old.head, snake.head) : null;
  });
  const unseen = dying.filter((seat) => moves[seat] === null);
  const isCheap = DIRECTIONS.length ** unseen.length * comparisonsOf(before) <= MOST_COMPARISONS;
  const endings = isCheap ? endingsOf(before, snakes, living, moves, unseen) : null;
  const deaths = before.deaths.map((death, seat) =>
    living[seat] ? null : death ?? { ...agreedDeath(endings ?? [], seat), turn }
  );
  const events: BattlesnakeEvent[] = [];
  living.forEach((snake, seat) => {
    if (snake === undefined || !isAmong(snake.head, before.request.board.food)) return;
    events.push({ type: "ate", seat, cell: copyCell(snake.head) });
  });
  // A death gets an event only if its turn is known. A gap of two turns is allowed, since the
  // official tool's `/end` comes a turn late.
  for (const seat of dying.filter((seat) => turns <= 2 || moves[seat] !== null)) {
    const { cause, by } = deaths[seat]!;
    const { body } = cause === "unknown" ? snakes[seat] : endings![0].snakes[seat];
    events.push({ type: "died", seat, cause, by, body: body.map(copyCell) });
  }
  const known = new Set(before.request.board.hazards.map(({ x, y }) => `${x},${y}`));
  const cells = board.hazards.filter(({ x, y }) => !known.has(`${x},${y}`)).map(copyCell);
  if (cells.length > 0 && !leavesTrails(next.game.map)) events.push({ type: "shrank", cells });
  const isPossible = endings === null || endings.length > 0;
  return { followed: { request, snakes, deaths }, events, moves, isPossible };
}

/**
 * Tries every move for the `unseen` seats, and keeps the positions that agree with `after`. A move
 * into the neck always kills, so it is considered only if no other does.
 */
function endingsOf(
  before: Followed,
  after: readonly Snake[],
  living: readonly (Snake | undefined)[],
  seen: readonly (Direction | null)[],
  unseen: readonly number[],
): Position[] {
  const { ruleset, map } = before.request.game;
  const tries = unseen.reduce(
    (all, seat) => all.flatMap((moves) => DIRECTIONS.map((move) => moves.with(seat, move))),
    [seen],
  );
  const fitting = tries.flatMap((moves) => {
    const position = positionOf(before);
    playTurn(ruleset.name, map, position, { moves, events: [], shrinking: null });
    const fits = position.snakes.every((snake, seat) => {
      const { health, head, body } = after[seat];
      if (isAlive(snake) !== (living[seat] !== undefined)) return false;
      if (!isAlive(snake)) return seen[seat] === null || isSame(snake.body[0], head);
      return snake.health === health && isSameBody(snake.body, body);
    });
    const reversals = unseen.filter((seat) =>
      moves[seat] === REVERSE[headingOf(before.snakes[seat].body)]
    ).length;
    return fits ? [{ position, reversals }] : [];
  });
  const fewest = Math.min(...fitting.map(({ reversals }) => reversals));
  return fitting.filter(({ reversals }) => reversals === fewest).map(({ position }) => position);
}

/**
 * Counts the comparisons that one turn takes, in which each head is compared with all that lies on
 * the board.
 */
function comparisonsOf({ request: { board }, snakes }: Followed): number {
  const segments = snakes.reduce((sum, { length }) => sum + length, 0);
  return snakes.length * (segments + board.food.length + board.hazards.length);
}

function agreedDeath(endings: readonly Position[], seat: number): Omit<Death, "turn"> {
  const [first, ...others] = endings.map(({ snakes }) => snakes[seat].death!);
  const agree = first !== undefined &&
    others.every(({ cause, by }) => cause === first.cause && by === first.by);
  return agree ? first : { cause: "unknown", by: null };
}

function isSameBody(a: readonly Cell[], b: readonly Cell[]): boolean {
  return a.length === b.length && a.every((cell, index) => isSame(cell, b[index]));
}
