import { type BattlesnakeBot, safeMoves } from "botcade/battlesnake";

/** Any move that does not kill it at once. */
export default {
  game: "battlesnake",
  move(view) {
    const moves = safeMoves(view);
    return moves[Math.floor(Math.random() * moves.length)] ?? "up";
  },
} satisfies BattlesnakeBot;
