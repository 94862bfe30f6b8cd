import type { Seat } from "../../engine/outcome.ts";
import type { Game } from "../../games/game.ts";
import type { Intent } from "../../games/screen.ts";
import type { Hint } from "../../tui/footer.ts";
import { type Input, keyOf } from "../../tui/input.ts";
import { rulesPage } from "../menus/pages.ts";
import { showPage } from "../shell/dialogs.ts";
import type { Stage } from "../shell/stage.ts";
import type { Playfield } from "./playfield.ts";

/** What an input leaves for the session to do. `returned`: another screen was up for a while. */
export type Command = "pause" | "restart" | "exit" | "returned";

/** The keys of a game in progress: the arcade's own, then the game's. */
export class Controls {
  readonly #stage: Stage;
  readonly #game: Game;
  readonly #field: Playfield;
  readonly #give: (seat: Seat, action: unknown) => string | null;

  /** `give` hands an action to the game, or says why not. */
  constructor(
    stage: Stage,
    game: Game,
    field: Playfield,
    give: (seat: Seat, action: unknown) => string | null,
  ) {
    this.#stage = stage;
    this.#game = game;
    this.#field = field;
    this.#give = give;
  }

  /** `escape` is what Esc is called. */
  hints(escape = "pause"): Hint[] {
    const frame = this.#field.frame();
    const { seats, toAct } = frame.context;
    const plays = seats.some(({ here }) => here);
    const isOut = this.#game.realTime && !toAct.some((seat) => seats[seat].here);
    const own: readonly Hint[] = !plays
      ? []
      : isOut
      ? [["OUT", "the others play on"]]
      : frame.hints();
    const log: Hint[] = this.#field.log.length > 0 ? [["Tab", "log"]] : [];
    const common: Hint[] = [["?", "rules"], ["Esc", escape]];
    return [...own, ...log, ...this.#field.marksHints, ...common];
  }

  async handle(input: Input): Promise<Command | null> {
    const field = this.#field;
    const key = keyOf(input);
    field.notice = "";
    if (key === "escape") return "pause";
    if (key === "tab" && field.log.length > 0) {
      field.toggleLog();
      return null;
    }
    if (key === "m" && field.hasMarks) {
      field.toggleMarks();
      return null;
    }
    const intent = key === "?" ? { command: "help" as const } : this.#intentOf(input);
    if (intent === null) return null;
    if ("refusal" in intent) field.noteForStep(intent.refusal);
    else if ("action" in intent) field.noteForStep(this.#give(intent.seat, intent.action) ?? "");
    else if ("command" in intent && intent.command !== "help") return intent.command;
    else {
      await showPage(this.#stage, "page" in intent ? intent.page : rulesPage(this.#game));
      return "returned";
    }
    return null;
  }

  #intentOf(input: Input): Intent | null {
    const frame = this.#field.frame();
    const intent = frame.context.seats.some(({ here }) => here) ? frame.handle(input) : null;
    if (intent === null || !this.#field.hidden) return intent;
    // Between two people's turns only commands work, since the rest would play or show a side.
    if ("page" in intent) return { refusal: "Press Enter first, to show your side." };
    return "action" in intent ? null : intent;
  }
}
