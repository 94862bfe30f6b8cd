/** Finds the parts of a long game's log and marks that its recording has not kept. */

import { LOG_LINES_KEPT, type LogLine } from "../engine/log.ts";
import { CELLS_KEPT, MARK_OVERHEAD, type MoveMarks } from "../engine/mark_book.ts";

/** Returns the first step of a log that is full, and so has lost its start. Otherwise null. */
export function startOfCutLog(log: readonly LogLine[]): number | null {
  return log.length < LOG_LINES_KEPT ? null : log[0].step;
}

/** Returns the first and the last step whose marks were dropped, or null if all were kept. */
export function droppedMarks(moves: readonly MoveMarks[]): { from: number; to: number } | null {
  let size = 0;
  const sizes = moves.map(({ marks }) =>
    size += marks.reduce((sum, { cells }) => sum + cells.length + MARK_OVERHEAD, 0)
  );
  const last = sizes.findIndex((size) => size >= CELLS_KEPT);
  if (size < 1.5 * CELLS_KEPT || last + 1 === moves.length) return null;
  const [from, to] = [moves[last].step + 1, moves[last + 1].step - 1];
  return from <= to ? { from, to } : null;
}
