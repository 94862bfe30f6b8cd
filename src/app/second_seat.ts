import { reasonOf } from "../core/refusal.ts";
import type { Seat } from "../core/rules.ts";
import { commandPrefix, dataFlag, displayPath, shellWord } from "../host/paths.ts";
import type { Doorway } from "../host/windows/doorway.ts";
import type { Match } from "../match/match.ts";
import type { Arcade } from "./arcade.ts";
import { choose } from "./dialogs.ts";
import type { Plan } from "./plan.ts";

/** The seat of one game that is played from a second window. */
export class SecondSeat {
  readonly #doorway: Doorway;
  readonly #plan: Plan;
  readonly #match: Match;
  readonly #seat: Seat;
  readonly #round: number;

  /** `give` hands an action to the game, or says why not. */
  constructor(
    doorway: Doorway,
    plan: Plan,
    match: Match,
    give: (seat: Seat, action: unknown) => string | null,
  ) {
    const { rules, state } = match;
    this.#doorway = doorway;
    this.#plan = plan;
    this.#match = match;
    this.#seat = plan.seats.findIndex(({ kind }) => kind === "window");
    this.#round = doorway.nextRound();
    doorway.onAction = (step, action) => {
      if (step !== rules.steps(state)) return "The game has moved on.";
      try {
        return give(this.#seat, rules.parseAction(action));
      } catch (error) {
        return reasonOf(error);
      }
    };
  }

  get taken(): boolean {
    return this.#doorway.hasGuest;
  }

  /** Sends the second window its own view, and nothing more. */
  update(paused: boolean): void {
    const { rules, state } = this.#match;
    const { game, settings, seats } = this.#plan;
    this.#doorway.show({
      type: "table",
      game: game.id,
      round: this.#round,
      settings,
      names: seats.map(({ name }) => name),
      seat: this.#seat,
      step: rules.steps(state),
      toAct: rules.toAct(state, this.#seat),
      paused,
      view: rules.view(state, this.#seat),
      outcome: rules.outcome(state),
    });
  }

  /** Shows the `join` command until the seat is taken. False if the player leaves instead. */
  async waitForGuest({ stage, dataFolder }: Arcade, saveResult: string): Promise<boolean> {
    const doorway = this.#doorway;
    const { name } = this.#plan.seats[this.#seat];
    const words = ["join", doorway.code, ...dataFlag(dataFolder)].map(shellWord);
    for (let problem = this.#invite(); problem !== null; problem = this.#invite()) {
      const again = await choose(stage, () => {}, {
        title: "CANNOT INVITE",
        lines: [
          "A second window finds this one by a file, which cannot be written.",
          `${displayPath(dataFolder)}: ${problem}`,
        ],
        items: [["TRY AGAIN", true], ["EXIT", false]],
        escape: ["exit", false],
      });
      if (!again) return false;
    }
    return await choose(stage, () => {}, {
      title: `WAITING FOR ${name}`,
      lines: [
        ...(doorway.visited ? [`The other window has closed. ${saveResult}`, ""] : []),
        "In a second terminal on this machine, run:",
        "",
        `${commandPrefix()} ${words.join(" ")}`,
      ],
      items: [["EXIT", false]],
      escape: ["exit", false],
      settled: () => doorway.hasGuest || undefined,
    });
  }

  /** Returns what went wrong, if anything did. */
  #invite(): string | null {
    try {
      this.#doorway.invite();
      return null;
    } catch (error) {
      return reasonOf(error);
    }
  }
}
