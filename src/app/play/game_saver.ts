import { reasonOf } from "../../core/refusal.ts";
import { displayPath } from "../../platform/paths.ts";
import { exportGame } from "../../store/exchange.ts";
import { type SavedGame, SaveSlot } from "../../store/saves.ts";
import type { PauseAction } from "./pause_menu.ts";
import type { MatchSetup } from "./setup.ts";

/** Saves one game when it should be saved. A failure is put into words, and play goes on. */
export class GameSaver {
  /** Whether the game is saved after every step. */
  readonly automatic: boolean;
  /** What the pause menu offers. */
  readonly actions: PauseAction[] = [];
  readonly #setup: MatchSetup;
  readonly #state: unknown;
  readonly #slot: SaveSlot;
  #savedStep: number;

  constructor(dataFolder: string, setup: MatchSetup, state: unknown) {
    const { game, seats } = setup;
    const kinds = seats.map(({ kind }) => kind);
    const saves = kinds.includes("person") && game.saving?.seatCounts.includes(seats.length);
    this.#setup = setup;
    this.#state = state;
    this.#slot = new SaveSlot(dataFolder, game, setup.resume?.origin ?? null);
    this.#savedStep = game.rules.steps(state);
    this.automatic = kinds.includes("window") ||
      (saves === true && game.saving?.when === "every step");
    if (saves && !this.automatic) this.actions.push(["SAVE", () => this.save()]);
    if (saves && game.exchange !== undefined) {
      this.actions.push(["EXPORT", async () => {
        try {
          return `Written to ${displayPath(await exportGame(dataFolder, this.#snapshot()))}`;
        } catch (error) {
          return `Not written: ${reasonOf(error)}`;
        }
      }]);
    }
  }

  /** Saves now, and says how it went. */
  async save(): Promise<string> {
    return await this.#write() ?? "Saved.";
  }

  /** Saves if that is due. Returns what went wrong, if anything did. */
  async afterSteps(): Promise<string | null> {
    const { rules } = this.#setup.game;
    if (!this.automatic || rules.steps(this.#state) === this.#savedStep) return null;
    if (rules.outcome(this.#state) === null) return await this.#write();
    return await this.#slot.discard().then(() => null, reasonOf);
  }

  async #write(): Promise<string | null> {
    this.#savedStep = this.#setup.game.rules.steps(this.#state);
    return await this.#slot.write(this.#snapshot()).then(
      () => null,
      (error) => `Not saved: ${reasonOf(error)}`,
    );
  }

  #snapshot(): SavedGame {
    return { ...this.#setup, state: this.#setup.game.rules.save(this.#state) };
  }
}
