import { safeMoves, type SnakeBot } from "botcade/snake";

/** Takes any move that does not kill it at once. */
export default {
  game: "snake",
  move(view) {
    const moves = safeMoves(view);
    return moves[Math.floor(Math.random() * moves.length)] ?? view.me.heading;
  },
} satisfies SnakeBot;
