import { reasonOf } from "../../core/refusal.ts";
import type { Seat } from "../../engine/rules.ts";
import { commandPrefix, dataFlag, displayPath, shellWord } from "../../platform/paths.ts";
import type { Listener } from "../../net/listener.ts";
import type { Match } from "../../engine/match.ts";
import type { Arcade } from "../shell/arcade.ts";
import { choose } from "../shell/dialogs.ts";
import type { MatchSetup } from "./setup.ts";

/** The seat of one game that is played from a second window. */
export class SecondSeat {
  readonly #doorway: Listener;
  readonly #setup: MatchSetup;
  readonly #match: Match;
  readonly #seat: Seat;
  readonly #round: number;

  /** `give` hands an action to the game, or says why not. */
  constructor(
    doorway: Listener,
    setup: MatchSetup,
    match: Match,
    give: (seat: Seat, action: unknown) => string | null,
  ) {
    const { rules, state } = match;
    this.#doorway = doorway;
    this.#setup = setup;
    this.#match = match;
    this.#seat = setup.seats.findIndex(({ kind }) => kind === "window");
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
    const { game, settings, seats } = this.#setup;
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
    const { name } = this.#setup.seats[this.#seat];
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
