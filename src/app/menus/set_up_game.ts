/** The questions between a menu's item and its game. */

import { seatFor } from "../../bots/catalog.ts";
import { Random } from "../../core/random.ts";
import type { Settings } from "../../core/settings.ts";
import type { Seat } from "../../engine/outcome.ts";
import { personName, tidyName } from "../../formats/names.ts";
import type { SavedSeat } from "../../formats/save.ts";
import type { Game } from "../../games/game.ts";
import type { PlayAction, Presets } from "../../games/ui.ts";
import { freshSeed } from "../../platform/clock.ts";
import { recordsOrNone } from "../../store/records.ts";
import { listSaves } from "../../store/saves.ts";
import { tabulate } from "../../tui/text.ts";
import type { ArcadeSetup } from "../play/live_match.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose, rulesPage, showPage } from "../shell/dialogs.ts";
import { askFor } from "../shell/text_field.ts";
import { pickBot, pickOpponent } from "./bot_picker.ts";

/** Asks one question and notes the answer. Returns false if the player presses Esc. */
type Step = () => Promise<boolean>;

/** Asks what the game needs to know. Esc goes back one question, and from the first returns null. */
export async function setUpGame(
  arcade: Arcade,
  game: Game,
  action: PlayAction,
  backdrop: Backdrop,
): Promise<ArcadeSetup | null> {
  const form = new SetupForm(arcade, game, action, backdrop);
  const steps = form.steps();
  for (let at = 0; at < steps.length; at += await steps[at]() ? 1 : -1) {
    if (at < 0) return null;
  }
  return form.setup;
}

/** Gives the player's name, if they have one, to the first person at this keyboard. */
export function withOwnName({ playerName }: Arcade, setup: ArcadeSetup): ArcadeSetup {
  const own = setup.seats.findIndex(({ kind, isRemote }) => kind === "person" && !isRemote);
  if (own < 0 || playerName === "") return setup;
  return { ...setup, seats: setup.seats.with(own, { ...setup.seats[own], name: playerName }) };
}

/** The questions before one game, and their answers so far. */
class SetupForm {
  readonly #arcade: Arcade;
  readonly #game: Game;
  readonly #action: PlayAction;
  readonly #backdrop: Backdrop;
  /** The seats that a question has filled, in the order of the action. */
  readonly #seats = new Map<Seat, SavedSeat>();
  #preset: Settings = {};
  #isSwapped = false;

  constructor(arcade: Arcade, game: Game, action: PlayAction, backdrop: Backdrop) {
    this.#arcade = arcade;
    this.#game = game;
    this.#action = action;
    this.#backdrop = backdrop;
  }

  get setup(): ArcadeSetup {
    const entries = [...this.#action.play.entries()];
    const seats = (this.#isSwapped ? entries.toReversed() : entries).map(([at, kind], seat) =>
      this.#seats.get(at) ??
        { kind: "person" as const, name: personName(seat), isRemote: kind === "window" }
    );
    const settings = { ...this.#arcade.preferences(this.#game).settings, ...this.#preset };
    return { game: this.#game, settings, seats };
  }

  steps(): Step[] {
    const [arcade, game, { play }] = [this.#arcade, this.#game, this.#action];
    const { naming, presets, instructions } = game.ui;
    const own = play.indexOf("person");
    const steps: Step[] = [];
    // A player who has changed an option has already said what they want to play.
    if (own >= 0 && presets && arcade.hasDefaultOptions(game)) {
      steps.push(() => this.#askForPreset(presets));
    }
    for (const [seat, kind] of play.entries()) {
      if (kind === "bot") steps.push(() => this.#askForBot(seat));
      else if (naming.kind === "asked" && (seat !== own || arcade.playerName === "")) {
        steps.push(() => this.#askForName(seat, seat === own));
      }
    }
    if (own >= 0 && instructions && !hasPlayed(arcade, game)) {
      steps.push(() => this.#showInstructions(instructions));
    }
    return steps;
  }

  async #askForPreset({ title, choices }: Presets): Promise<boolean> {
    const labels = tabulate(choices.map(({ label, about }) => [label, about]), "ll");
    const preset = await choose<Settings | null>(this.#arcade.stage, this.#backdrop, {
      title,
      items: choices.map(({ settings }, index) => [labels[index], settings]),
      selected: choices.findIndex(({ settings }) => settings === this.#preset),
      escape: ["back", null],
    });
    this.#preset = preset ?? {};
    return preset !== null;
  }

  async #askForName(seat: Seat, isOwn: boolean): Promise<boolean> {
    const [title, isRemote] = [personName(seat), this.#action.play[seat] === "window"];
    const name = await askFor("name", this.#arcade.stage, this.#backdrop, {
      title,
      lines: [isRemote ? "Who plays in the second window?" : "What is your name?"],
      suggestion: this.#seats.get(seat)?.name ?? title,
      escape: "back",
    });
    if (name === null) return false;
    if (isOwn && name !== title) this.#arcade.playerName = name;
    this.#seats.set(seat, { kind: "person", name, isRemote });
    return true;
  }

  async #askForBot(seat: Seat): Promise<boolean> {
    const [arcade, game, { play, sides }] = [this.#arcade, this.#game, this.#action];
    const { bots: { demoBot, opponents }, ui: { naming } } = game;
    const [isAlone, isOpponent] = [play.length === 1, play.includes("person")];
    // Where a game can be played alone, its demo bot may know nothing of rivals.
    const offered = isAlone || !game.seatCounts.includes(1) ? demoBot : opponents!.HARD;
    const title = isAlone ? "CHOOSE A BOT" : `CHOOSE A BOT FOR ${personName(seat)}`;
    const side = sides && {
      describe: () => sides[Number(this.#isSwapped)],
      swap: () => void (this.#isSwapped = !this.#isSwapped),
    };
    const bot = isOpponent
      ? await pickOpponent(arcade, game, this.#backdrop, side)
      : await pickBot(arcade, game, title, offered, this.#backdrop);
    if (bot === null) return false;
    const config = seatFor(bot);
    const name = naming.kind === "asked" && isOpponent
      ? tidyName(Random.fromSeed(freshSeed()).pick(naming.computerNames))
      : config.name;
    this.#seats.set(seat, { ...config, name });
    return true;
  }

  async #showInstructions(instructions: readonly string[]): Promise<boolean> {
    const { stage } = this.#arcade;
    const heading = { fg: stage.look.theme.accent, bold: true };
    while (true) {
      const answer = await choose<boolean | "rules">(stage, () => {}, {
        title: "HOW TO PLAY",
        lines: instructions.map((line) => line.startsWith("# ") ? [line.slice(2), heading] : line),
        items: [["START", true]],
        shortcuts: [{ key: "?", label: "all the rules", answer: () => "rules" }],
        escape: ["back", false],
      });
      if (answer !== "rules") return answer;
      await showPage(stage, rulesPage(this.#game));
    }
  }
}

/** Whether this player has a save or a finished duel of `game`. */
function hasPlayed({ dataFolder }: Arcade, game: Game): boolean {
  const { rivalries } = recordsOrNone(dataFolder);
  return rivalries.some((record) => record.game === game.id) ||
    listSaves(dataFolder, game).length > 0;
}
