import type { LogLine } from "../../engine/log.ts";
import { withSeatInParty } from "./figures.ts";
import type { Output } from "./output.ts";

/** What a bot may print on stderr, in characters: in one game, and all bots in one run. */
const LOG_BUDGET = { game: 50_000, run: 500_000 };

/** Passes what the bots of a run log to stderr, up to a limit. */
export class LogEcho {
  readonly #output: Output;
  #runBudget = LOG_BUDGET.run;

  constructor(output: Output) {
    this.#output = output;
  }

  /** Returns the listener for one game's log. `names` is by seat. */
  forGame(seed: number, names: readonly string[]): (line: LogLine) => void {
    const budgets = names.map(() => LOG_BUDGET.game);
    return ({ seat, step, text }) => {
      if (budgets[seat] <= 0 || this.#runBudget <= 0) return;
      const speaker = `${withSeatInParty(names, seat)}, seed ${seed}`;
      const line = `[${speaker}, step ${step}] ${text}`;
      budgets[seat] -= line.length;
      this.#runBudget -= line.length;
      this.#output.warn(line);
      if (this.#runBudget <= 0) this.#output.warn("[botcade] the rest of this run's log is cut");
      else if (budgets[seat] <= 0) {
        this.#output.warn(`[${speaker}] the rest of this game's log is cut`);
      }
    };
  }
}
