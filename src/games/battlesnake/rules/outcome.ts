import { type Outcome, outcomeByMerit } from "../../../engine/outcome.ts";
import type { Options } from "./options.ts";
import { type Death, livingCount, type Position } from "./position.ts";

/** Returns null while the game goes on. */
export function outcomeOf(
  position: Position,
  { ruleset, steps }: Pick<Options, "ruleset" | "steps">,
): Outcome | null {
  const needed = ruleset === "solo" || position.snakes.length === 1 ? 1 : 2;
  const isDecided = livingCount(position) < needed;
  const isOver = isDecided || (steps !== null && position.turn >= steps);
  return isOver ? rankSnakes(position, isDecided ? lastDeath(position).cause : "limit") : null;
}

/** The living rank by length, above the dead, who rank by how long they lasted. */
function rankSnakes({ snakes, turn }: Position, end: string): Outcome {
  const merits = snakes.map(({ death, body }) => death?.turn ?? turn + 1 + body.length);
  return outcomeByMerit(merits, end);
}

/** The outcome of a game whose end was not seen. The snakes that may be alive share first place. */
export function unseenOutcome({ snakes, turn }: Position): Outcome {
  return {
    ...outcomeByMerit(snakes.map(({ death }) => death?.turn ?? turn + 1), "unknown"),
    winner: null,
  };
}

/** The last death, or the first seat's of several at once. A fault precedes its turn's moves. */
function lastDeath({ snakes }: Position): Death {
  const time = (death: Death | null): number =>
    death === null ? -1 : death.turn - (death.cause === "fault" ? 0.5 : 0);
  return snakes.reduce((last, snake) => time(snake.death) > time(last.death) ? snake : last).death!;
}
