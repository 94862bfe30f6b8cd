/** A game that another engine plays. Its turns are not worked out here, but read from its requests. */

import { copyCell, DIRECTIONS, headingOf, isAmong, isSame, REVERSE, wayTo } from "./cells.ts";
import { type Death, isAlive, type Position } from "./position.ts";
import { playTurn } from "./rulesets.ts";
import type { BattlesnakeEvent, BattlesnakeView, Cell, Direction, Snake } from "./types.ts";

/** How many cells may be compared to find out how snakes died. It keeps a huge request quick. */
const MOST_COMPARISONS = 2e6;

export interface Followed {
  /** The latest. Its `you` may be any seat's. */
  readonly request: BattlesnakeView;
  /** By seat, as each was last seen. */
  readonly snakes: readonly Snake[];
  /** By seat. */
  readonly deaths: readonly (Death | null)[];
}

export interface FollowedTurn {
  followed: Followed;
  events: BattlesnakeEvent[];
  /** By seat. Null for a fatal move that the request does not show. */
  moves: (Direction | null)[];
  /** False if no moves lead to it by our rules. */
  isPossible: boolean;
}

/** The seats are those of the snakes on the board. */
export function startFollowing(request: BattlesnakeView): Followed {
  const { snakes } = request.board;
  return { request, snakes, deaths: snakes.map(() => null) };
}

export function followedView({ request, snakes }: Followed, seat: number): BattlesnakeView {
  return structuredClone({ ...request, you: structuredClone(snakes[seat]) });
}

export function positionOf({ request: { game, turn, board }, snakes, deaths }: Followed): Position {
  return {
    width: board.width,
    height: board.height,
    hazardDamage: game.ruleset.settings.hazardDamagePerTurn,
    snakes: snakes.map(({ health, body }, seat) => {
      return { health, body: [...body], death: deaths[seat] };
    }),
    food: board.food,
    hazards: board.hazards,
    turn,
  };
}

/**
 * Goes on to the next request. One holds no moves and no causes of death, so a cause is `unknown`
 * unless all the moves that could have led there agree on it.
 */
export function follow(before: Followed, request: BattlesnakeView): FollowedTurn {
  const { board, you, turn } = request;
  const living = before.snakes.map(({ id }) => board.snakes.find((snake) => snake.id === id));
  const dying = [...living.keys()].filter((seat) => !living[seat] && !before.deaths[seat]);
  const snakes = before.snakes.map((old, seat) =>
    living[seat] ?? (dying.includes(seat) && old.id === you.id ? you : old)
  );
  const moves = snakes.map((snake, seat) =>
    snake === before.snakes[seat] ? null : wayTo(before.snakes[seat].head, snake.head)
  );
  const unseen = dying.filter((seat) => moves[seat] === null);
  const isCheap = DIRECTIONS.length ** unseen.length * comparisonsOf(before) <= MOST_COMPARISONS;
  const endings = isCheap ? endingsOf(before, living, moves, unseen) : null;
  const deaths = before.deaths.map((death, seat) =>
    dying.includes(seat) ? { ...agreedDeath(endings ?? [], seat), turn } : death
  );
  const events: BattlesnakeEvent[] = [];
  living.forEach((snake, seat) => {
    if (snake === undefined || !isAmong(snake.head, before.request.board.food)) return;
    events.push({ type: "ate", seat, cell: copyCell(snake.head) });
  });
  for (const seat of dying) {
    const { cause, by } = deaths[seat]!;
    const { body } = cause === "unknown" ? snakes[seat] : endings![0].snakes[seat];
    events.push({ type: "died", seat, cause, by, body: body.map(copyCell) });
  }
  const known = new Set(before.request.board.hazards.map(({ x, y }) => `${x},${y}`));
  const cells = board.hazards.filter(({ x, y }) => !known.has(`${x},${y}`)).map(copyCell);
  if (cells.length > 0) events.push({ type: "shrank", cells });
  const isPossible = endings === null || endings.length > 0;
  return { followed: { request, snakes, deaths }, events, moves, isPossible };
}

/**
 * Tries every move for the `unseen` seats, and keeps the positions that leave just `living`. A move
 * into the neck always kills, so it is considered only if no other does.
 */
function endingsOf(
  before: Followed,
  living: readonly (Snake | undefined)[],
  seen: readonly (Direction | null)[],
  unseen: readonly number[],
): Position[] {
  const tries = unseen.reduce(
    (all, seat) => all.flatMap((moves) => DIRECTIONS.map((move) => moves.with(seat, move))),
    [seen],
  );
  const fitting = tries.flatMap((moves) => {
    const position = positionOf(before);
    playTurn(before.request.game.ruleset.name, position, { moves, events: [], shrinking: null });
    const fits = position.snakes.every((snake, seat) => {
      const wanted = living[seat];
      if (wanted === undefined || !isAlive(snake)) return wanted === undefined && !isAlive(snake);
      return snake.health === wanted.health && isSameBody(snake.body, wanted.body);
    });
    const reversals = unseen.filter((seat) =>
      moves[seat] === REVERSE[headingOf(before.snakes[seat].body)]
    ).length;
    return fits ? [{ position, reversals }] : [];
  });
  const fewest = Math.min(...fitting.map(({ reversals }) => reversals));
  return fitting.filter(({ reversals }) => reversals === fewest).map(({ position }) => position);
}

/** In one turn, each head is compared with all that lies on the board. */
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
