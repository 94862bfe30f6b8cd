import { copyCell, isDirection } from "../rules/cells.ts";
import { positionIn } from "../rules/position.ts";
import { playTurn } from "../rules/rulesets.ts";
import type {
  BattlesnakeView,
  Board,
  Cause,
  Direction,
  Elimination,
  Snake,
} from "../rules/types.ts";

/**
 * One turn by the game's own rules, with Snail Mode's trails, but without new food or royale's
 * next shrink. `moves` is by snake id, and a snake without one repeats its last move. `view` is not
 * changed; to look further ahead, pass `{ ...view, board }`.
 */
export function simulate(
  view: Pick<BattlesnakeView, "game" | "board">,
  moves: Readonly<Record<string, Direction>>,
): { board: Board; eliminated: Elimination[] } {
  const { width, height, snakes } = view.board;
  const { ruleset, map } = view.game;
  const position = positionIn(view, snakes);
  const bySeat = snakes.map(({ id }) => isDirection(moves[id]) ? moves[id] : null);
  playTurn(ruleset.name, map, position, { moves: bySeat, events: [], shrinking: null });
  const living: Snake[] = [];
  const eliminated: Elimination[] = [];
  position.snakes.forEach(({ health, body, death }, seat) => {
    const before = snakes[seat];
    if (death === null) {
      living.push({ ...before, health, body, head: copyCell(body[0]), length: body.length });
    } else {
      const by = death.by === null ? "" : snakes[death.by].id;
      eliminated.push({ id: before.id, cause: death.cause as Cause, by });
    }
  });
  const { food, hazards } = position;
  const board = { height, width, snakes: living, food, hazards: [...hazards] };
  return { board, eliminated };
}
