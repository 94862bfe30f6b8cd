import { nextCell, safeMoves, type SnakeBot } from "botcade/snake";

export default {
  game: "snake",

  // Called once a step. Return "up", "down", "left" or "right". console.log shows beside the game.
  move(view) {
    const [apple] = view.apples;
    let best = view.me.heading;
    let nearest = Infinity;
    // Of the moves that do not kill us at once, take the one that ends nearest to the apple.
    for (const move of safeMoves(view)) {
      const { x, y } = nextCell(view.me.head, move);
      const distance = Math.abs(apple.x - x) + Math.abs(apple.y - y);
      if (distance < nearest) [best, nearest] = [move, distance];
    }
    // To do better, try shortestPath, floodFill and copyBoard from "botcade/snake".
    return best;
  },
} satisfies SnakeBot;
