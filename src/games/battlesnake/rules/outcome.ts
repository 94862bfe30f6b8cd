import { type Outcome, outcomeByMerit } from "../../../engine/outcome.ts";
import type { Options } from "./options.ts";
import { type Death, isAlive, type Position } from "./position.ts";

/**
 * Ranks the snakes. The living rank by length, above the dead, who rank by how long they lasted.
 */
export function outcomeOf(
  { snakes, turn }: Position,
  { ruleset, steps }: Pick<Options, "ruleset" | "steps">,
): Outcome | null {
  const needed = ruleset === "solo" || snakes.length === 1 ? 1 : 2;
  const isDecided = snakes.reduce((count, snake) => count + Number(isAlive(snake)), 0) < needed;
  if (!isDecided && (steps === null || turn < steps)) return null;
  const merits = snakes.map(({ death, body }) => death?.turn ?? turn + 1 + body.length);
  const deaths = snakes.map(({ death }) => death).filter((death) => death !== null);
  return outcomeByMerit(merits, isDecided ? lastOf(deaths).cause : "limit");
}

/** The outcome of a game whose end was not seen. The snakes that may be alive share first place. */
export function unseenOutcome({ snakes, turn }: Position): Outcome {
  return {
    ...outcomeByMerit(snakes.map(({ death }) => death?.turn ?? turn + 1), "unknown"),
    winner: null,
  };
}

/** The last death, or the first seat's of several at once. A fault precedes its turn's moves. */
function lastOf(deaths: readonly Death[]): Death {
  const time = ({ turn, cause }: Death): number => turn - (cause === "fault" ? 0.5 : 0);
  return deaths.reduce((last, death) => time(death) > time(last) ? death : last);
}
