/** The twist in which the game speeds up as the snakes grow. */

import { type Board, scoreOf, seatedSnakes } from "../board.ts";

/** Each apple of the best score adds this share of the first speed, until it has doubled. */
const GAIN = 0.05;
const FASTEST = 2;

export function speedUp(board: Board): void {
  const twists = board.twists!;
  if (twists.pace === undefined) return;
  twists.stepsSaved += 1 - 1 / twists.pace;
  const score = Math.max(...seatedSnakes(board).map(scoreOf));
  twists.pace = Math.min(FASTEST, 1 + GAIN * score);
}
