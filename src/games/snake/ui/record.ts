import type { Context } from "./roster.ts";

/** Whether the score has passed an earlier best. A first score has none to pass. */
export function beatsBest({ best, scores: [score] }: Context): boolean {
  return best !== null && best > 0 && score > best;
}

/** The meal that passed the best, while it is among the recent events. */
export function recordMeal(context: Context): Context["events"][number] | undefined {
  if (!beatsBest(context)) return undefined;
  return context.events.filter(({ type }) => type === "ate").at(context.best! - context.scores[0]);
}
