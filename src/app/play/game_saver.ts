import { reasonOf } from "../../core/refusal.ts";
import type { GameState } from "../../engine/game_state.ts";
import type { MatchObserver } from "../../engine/match.ts";
import { isUrl } from "../../formats/names.ts";
import { hasRemoteSeat, type SavedGame } from "../../formats/save.ts";
import { displayPath } from "../../platform/paths.ts";
import { exportGame, openSaves, SaveSlot } from "../../store/saves.ts";
import type { Arcade } from "../shell/arcade.ts";
import { GUEST_LIMITS } from "../shell/guest.ts";
import type { ArcadeSetup, LiveMatch } from "./live_match.ts";

export const SAVED = "Saved.";

/** An item for the pause menu, such as SAVE. `run` says how it went. */
export type SaveAction = readonly [label: string, run: () => Promise<string>];

/** Saves one game when it should be saved. A failure becomes a message, and play goes on. */
export class GameSaver implements MatchObserver {
  /** Whether the game is saved after every step. */
  readonly automatic: boolean;
  /** What the pause menu offers. */
  readonly actions: SaveAction[] = [];
  /** What went wrong with the last automatic save, until it is taken. */
  #problem: string | null = null;
  readonly #dataFolder: string;
  readonly #setup: ArcadeSetup;
  readonly #state: GameState;
  readonly #slot: SaveSlot;
  #writes: Promise<unknown> = Promise.resolve();

  /** The saver observes `live` from now on. `setup` is what `live` was started from. */
  constructor({ dataFolder, guest }: Arcade, setup: ArcadeSetup, live: LiveMatch) {
    const { game, seats, run, isChallenge } = setup;
    // A game that is resumed at a table goes back to the file that this player has of it.
    const origin = setup.origin ??
      (run ? openSaves(dataFolder, game).find((saved) => saved.run === run)?.origin : null);
    const { saving } = game.ui;
    // A game against a server is not saved, since LOAD refuses a save that names a URL.
    const hasServer = seats.some(({ bot = "" }) => isUrl(bot));
    const saves = seats.some(({ kind }) => kind === "person") && !isChallenge && !hasServer &&
      saving.when !== "never" &&
      saving.seatCounts.includes(seats.length);
    this.#dataFolder = dataFolder;
    this.#setup = { ...setup, run: live.run };
    this.#state = live.match.state;
    this.#slot = new SaveSlot(
      dataFolder,
      game,
      origin ?? null,
      guest ? GUEST_LIMITS.saves : Infinity,
    );
    this.automatic = (hasRemoteSeat(setup) && !game.realTime) ||
      (saves && saving.when === "every step");
    if (saves && !this.automatic) this.actions.push(["SAVE", () => this.save()]);
    if (saves && game.exchange !== undefined && guest === null) {
      this.actions.push(["EXPORT", () => this.#export()]);
    }
    live.match.observe(this);
  }

  /** Whether a save outlasts the game. An automatic one is removed when the game ends. */
  get leavesSave(): boolean {
    return !this.automatic && this.#slot.isWritten;
  }

  onStep(): void {
    this.saveIfAutomatic();
  }

  /** Brings an automatic save up to date, which removes it if the game has ended. */
  saveIfAutomatic(): void {
    if (this.automatic) this.#writes = this.#write().then((problem) => this.#problem = problem);
  }

  /** Saves now, and says how it went. */
  async save(): Promise<string> {
    return await (this.#writes = this.#write()) ?? SAVED;
  }

  /** Settles when the steps so far have been saved, or have failed to be. */
  async flush(): Promise<void> {
    await this.#writes;
  }

  takeProblem(): string | null {
    const problem = this.#problem;
    this.#problem = null;
    return problem;
  }

  /** Writes the save, or removes it if the game has ended. Returns any problem as a message. */
  async #write(): Promise<string | null> {
    const saved = this.#state.outcome === null ? this.#snapshot() : null;
    await this.#writes;
    if (saved === null) return await this.#slot.discard().then(() => null, reasonOf);
    return await this.#slot.write(saved).then(
      () => null,
      (error) => `Not saved: ${reasonOf(error)}`,
    );
  }

  #export(): Promise<string> {
    return exportGame(this.#dataFolder, this.#snapshot()).then(
      (path) => `Written to ${displayPath(path)}`,
      (error) => `Not written: ${reasonOf(error)}`,
    );
  }

  #snapshot(): SavedGame {
    return { ...this.#setup, state: this.#state.save() };
  }
}
