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
    const path = shortestPath(view, view.apples);
    return path === null ? roomiestMove(view) : path[0];
  },
} satisfies SnakeBot;

/** With no way to an apple, stay alive until the tail opens one. */
function roomiestMove(view: SnakeView): Direction {
  const room = (move: Direction): number => floodFill(view, nextCell(view.me.head, move)).length;
  const [best] = safeMoves(view).sort((a, b) => room(b) - room(a));
  return best ?? view.me.heading;
}
