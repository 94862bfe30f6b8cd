import type { BotFile } from "../bots/bot_file.ts";
import type { BotLoader, LoadedBot } from "../bots/load.ts";
import { UsageError } from "../core/refusal.ts";
import type { Recording } from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";
import { judgeSeat } from "./judge_seat.ts";
import { bundledJudge, checkJudge, noJudgeMessage } from "./judges.ts";
import type { SeatReview } from "./moments.ts";

/** Finds the bot that is to judge a game. Null if there is none. */
export type JudgeFinder = (game: Game) => BotFile | null | Promise<BotFile>;

/** Reviews one seat after another. It loads each game's judge once. */
export class Reviewer implements Disposable {
  readonly #loader: BotLoader;
  readonly #findJudge: JudgeFinder;
  readonly #judges = new Map<Game, Promise<LoadedBot>>();

  constructor(loader: BotLoader, findJudge: JudgeFinder = bundledJudge) {
    this.#loader = loader;
    this.#findJudge = findJudge;
  }

  /** Loads the judge of `game`, or refuses with why there is none. */
  async prepare(game: Game): Promise<LoadedBot> {
    const bot = await this.#judges.getOrInsertComputed(game, async () => {
      const file = await this.#findJudge(game);
      if (file === null) throw new UsageError(noJudgeMessage(game));
      return await this.#loader.load(file);
    });
    checkJudge(bot, game);
    return bot;
  }

  /** Fills in `review` and returns it. `shouldContinue` is asked after each move. */
  async fill(
    review: SeatReview,
    recording: Recording<Game>,
    shouldContinue?: () => boolean,
  ): Promise<SeatReview> {
    await judgeSeat(await this.prepare(recording.game), recording, review, shouldContinue);
    return review;
  }

  /** Ends the judges' processes. The loader keeps their scripts, and can serve another reviewer. */
  [Symbol.dispose](): void {
    for (const judge of this.#judges.values()) {
      judge.then((bot) => bot.close(), () => {}).then(() => this.#loader.sandboxes.clear());
    }
  }
}
