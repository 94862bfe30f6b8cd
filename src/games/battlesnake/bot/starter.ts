import { type BattlesnakeBot, safeMoves, shortestPath } from "botcade/battlesnake";

export default {
  game: "battlesnake",

  // Called once a turn with the body of the official /move request: (0, 0) is the bottom left.
  // Return "up", "down", "left" or "right", or { move, shout }. console.log shows beside the game.
  move(view) {
    const safe = safeMoves(view);
    for (const food of view.board.food) {
      const move = shortestPath(view, food)?.[0];
      if (move !== undefined && safe.includes(move)) return move;
    }
    // To do better, try floodFill and simulate from "botcade/battlesnake".
    return safe[0] ?? { move: "up", shout: "Trapped!" };
  },
} satisfies BattlesnakeBot;
