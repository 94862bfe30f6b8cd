import {
  type Direction,
  floodFill,
  nextCell,
  safeMoves,
  shortestPath,
  type SnakeBot,
  type SnakeView,
} from "botcade/snake";

/**
 * Takes the shortest safe path to the nearest apple. It never asks what comes after the apple,
 * so in the end it shuts itself in. Copy this file and do better.
 */
export default {
  game: "snake",
  move(view) {
    const move = shortestPath(view, view.apples)?.[0];
    return move === undefined || risksHeadOn(view, move) ? roomiestMove(view) : move;
  },
} satisfies SnakeBot;

/** In a duel, two heads that enter one cell both die. */
function risksHeadOn({ me, rivals }: SnakeView, move: Direction): boolean {
  const { x, y } = nextCell(me.head, move);
  return rivals.some(({ head }) => Math.abs(head.x - x) + Math.abs(head.y - y) === 1);
}

/** With no safe way to an apple, stay alive until one opens. */
function roomiestMove(view: SnakeView): Direction {
  const room = (move: Direction): number => floodFill(view, nextCell(view.me.head, move)).length;
  const moves = safeMoves(view).sort((a, b) => room(b) - room(a));
  return moves.find((move) => !risksHeadOn(view, move)) ?? moves[0] ?? view.me.heading;
}
