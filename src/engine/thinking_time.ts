/** How long a bot has thought. */
export interface ThinkingTime {
  moves: number;
  totalMs: number;
  slowestMs: number;
  /** How many answers came too late, and were replaced by no input. */
  missed: number;
}

export function noThinkingTime(): ThinkingTime {
  return { moves: 0, totalMs: 0, slowestMs: 0, missed: 0 };
}

/** Counts one move that took `ms`. */
export function addMoveTime(sum: ThinkingTime, ms: number): void {
  sum.moves++;
  sum.totalMs += ms;
  sum.slowestMs = Math.max(sum.slowestMs, ms);
}

export function addThinkingTime(sum: ThinkingTime, part: ThinkingTime): void {
  sum.moves += part.moves;
  sum.totalMs += part.totalMs;
  sum.slowestMs = Math.max(sum.slowestMs, part.slowestMs);
  sum.missed += part.missed;
}
