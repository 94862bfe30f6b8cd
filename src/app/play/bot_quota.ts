import { lacksSandbox, listBots } from "../../bots/catalog.ts";
import { ensure } from "../../core/schema.ts";
import type { Game } from "../../games/game.ts";

/** Which bots guests may start, and how many at once. */
export class BotQuota {
  readonly #limit: number;
  #running = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Refuses any bot but those that the menus list. Returns a function that frees their places. */
  reserve(game: Game, labels: readonly string[]): () => void {
    if (labels.length === 0) return () => {};
    const listed = listBots(game).filter((bot) => !lacksSandbox(bot)).map(({ label }) => label);
    ensure(
      labels.every((label) => listed.includes(label)),
      "a guest can play only the bots that the menus list",
    );
    return this.reservePlaces(labels.length);
  }

  /** As `reserve`, for bots that no guest has chosen, such as a review's judge. */
  reservePlaces(count: number): () => void {
    ensure(
      this.#running + count <= this.#limit,
      `this server runs up to ${this.#limit} bots at once, and ${this.#running} are playing`,
    );
    this.#running += count;
    return () => this.#running -= count;
  }
}
