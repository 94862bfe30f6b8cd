import { reasonOf } from "../core/refusal.ts";
import { displayPath } from "../host/paths.ts";
import { exportGame } from "../store/exchange.ts";
import { type SavedGame, SaveSlot } from "../store/saves.ts";
import type { Errand } from "./pause_menu.ts";
import type { Plan } from "./plan.ts";

/** Saves one game when it should be saved. A failure is put into words, and play goes on. */
export class Keeper {
  /** Whether the game is saved after every step. */
  readonly automatic: boolean;
  /** What the pause menu offers. */
  readonly errands: Errand[] = [];
  readonly #plan: Plan;
  readonly #state: unknown;
  readonly #slot: SaveSlot;
  #savedStep: number;

  constructor(dataFolder: string, plan: Plan, state: unknown) {
    const { game, seats } = plan;
    const kinds = seats.map(({ kind }) => kind);
    const saves = kinds.includes("person") && game.saving?.seatCounts.includes(seats.length);
    this.#plan = plan;
    this.#state = state;
    this.#slot = new SaveSlot(dataFolder, game, plan.resume?.origin ?? null);
    this.#savedStep = game.rules.steps(state);
    this.automatic = kinds.includes("window") ||
      (saves === true && game.saving?.when === "every step");
    if (saves && !this.automatic) this.errands.push(["SAVE", () => this.save()]);
    if (saves && game.exchange !== undefined) {
      this.errands.push(["EXPORT", async () => {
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
    const { rules } = this.#plan.game;
    if (!this.automatic || rules.steps(this.#state) === this.#savedStep) return null;
    if (rules.outcome(this.#state) === null) return await this.#write();
    return await this.#slot.discard().then(() => null, reasonOf);
  }

  async #write(): Promise<string | null> {
    this.#savedStep = this.#plan.game.rules.steps(this.#state);
    return await this.#slot.write(this.#snapshot()).then(
      () => null,
      (error) => `Not saved: ${reasonOf(error)}`,
    );
  }

  #snapshot(): SavedGame {
    return { ...this.#plan, state: this.#plan.game.rules.save(this.#state) };
  }
}
