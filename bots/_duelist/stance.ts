import type { Position } from "botcade/snake";

/**
 * What the duelist is playing for. In `race` it wants apples. In `hold` it is far enough ahead, and
 * more length would only make it easier to shut in. In `hunt` only a rival's death can help it.
 */
export type Stance = "race" | "hold" | "hunt";

const START_LENGTH = 3;
/** The lead that it keeps over a rival that never eats. */
const LEAST_LEAD = 4;
/** A gap of this many times the luck that is left in the race is taken to be final. */
const SAFE_MARGIN = 1.5;
/** The apples that a racing snake eats in a crossing, which is width + height steps. */
const RACING_PACE = 3;

export function stanceOf(position: Position): Stance {
  const { me, rivals, step, stepLimit = null, width, height, brawl } = position;
  if (rivals.length === 0 || brawl !== undefined) return "race";
  const longest = Math.max(...rivals.map(({ length }) => length));
  const lead = me.length - longest;
  const crossing = width + height;
  // With no limit length decides nothing, but it takes some to wall a rival in.
  if (stepLimit === null) return lead >= LEAST_LEAD && me.length >= crossing / 2 ? "hunt" : "race";
  const crossingsLeft = (stepLimit - step) / crossing;
  const theirPace = (longest - START_LENGTH) * crossing / (step + 1);
  // A race is a random walk, so its luck grows as the root of the time left.
  const safeLead = LEAST_LEAD + SAFE_MARGIN * theirPace * Math.sqrt(crossingsLeft);
  if (lead >= safeLead) return "hold";
  const catchingUp = Math.max(0, RACING_PACE - theirPace) * crossingsLeft;
  return rivals.length === 1 && lead + catchingUp <= -safeLead ? "hunt" : "race";
}
