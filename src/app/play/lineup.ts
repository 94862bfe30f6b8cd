import { reasonOf } from "../../core/refusal.ts";
import type { Seat } from "../../engine/rules.ts";
import type { ScreenContext } from "../../games/game.ts";
import { LoadFailure, noTiming, type Timing } from "../../engine/contestant.ts";
import { LogBook } from "../../engine/log_book.ts";
import { type Player, QueuedPlayer } from "../../engine/player.ts";
import { findBot, loadBot, type LoadedBot } from "../../bots/catalog.ts";
import { NAME_WIDTH, tidyName } from "../../formats/names.ts";
import { cut } from "../../tui/text.ts";
import type { Arcade } from "../shell/arcade.ts";
import type { MatchSetup } from "./setup.ts";

/** The players of one game. Bots are started anew for each, so an edited bot plays at once. */
export class Lineup implements Disposable {
  readonly players: Player[] = [];
  readonly seats: ScreenContext["seats"][number][] = [];
  readonly log = new LogBook();
  readonly timings: Timing[] = [];
  readonly #bots: LoadedBot[] = [];

  /** Throws a `LoadFailure` that names the bot. */
  static async gather(arcade: Arcade, setup: MatchSetup, seed: number): Promise<Lineup> {
    const lineup = new Lineup();
    for (const [seat, { kind, name, bot: label }] of setup.seats.entries()) {
      const timing = lineup.timings[seat] = noTiming();
      if (kind !== "bot") {
        lineup.players.push(new QueuedPlayer());
        lineup.seats.push({ kind: "person", name: tidyName(name), here: kind === "person" });
        continue;
      }
      try {
        const bot = await loadBot(findBot(label ?? ""), arcade);
        lineup.#bots.push(bot);
        if (bot.game !== setup.game) throw new LoadFailure(`it plays ${bot.game.id}`);
        const log = lineup.log.sinkFor(seat);
        const realTime = setup.seats.some(({ kind }) => kind !== "bot");
        const { rules } = setup.game;
        lineup.players.push(bot.contestant.createPlayer({ rules, seed, realTime, log, timing }));
        // Unless it was given a name for this game, a bot goes by the one that it gives itself.
        const named = name !== tidyName(bot.file.name);
        lineup.seats.push({ kind, name: named ? tidyName(name) : bot.name, here: false });
      } catch (error) {
        lineup[Symbol.dispose]();
        const reason = error instanceof LoadFailure ? error.message : reasonOf(error);
        throw new LoadFailure(`${label} cannot be loaded: ${reason}`);
      }
    }
    const [first, second] = lineup.seats;
    if (first.name === second?.name) {
      lineup.seats.forEach((entry, seat) =>
        entry.name = `${cut(entry.name, NAME_WIDTH - 2)} ${seat + 1}`
      );
    }
    return lineup;
  }

  /** The seats of the people at this keyboard. */
  get people(): Seat[] {
    return [...this.seats.keys()].filter((seat) => this.seats[seat].here);
  }

  /** What the person in `seat` has given and the game has not yet played. */
  queue(seat: Seat): unknown[] {
    const player = this.players[seat];
    return player instanceof QueuedPlayer ? player.queue : [];
  }

  [Symbol.dispose](): void {
    for (const { contestant } of this.#bots) contestant.close();
  }
}
