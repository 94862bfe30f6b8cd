import type { Planes } from "../spec.ts";
import { SIDE, type TicTacToeView } from "./rules/board.ts";

/** A learning policy sees its own pieces on one plane, and the other's on a second. */
export function observation({ board, seat }: TicTacToeView): Planes {
  const rows = Array.from({ length: SIDE }, (_, row) => board.slice(row * SIDE, (row + 1) * SIDE));
  return [seat, 1 - seat].map((owner) => rows.map((row) => row.map((cell) => cell === owner)));
}
