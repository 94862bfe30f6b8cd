import type { Settings } from "../core/settings.ts";
import type { LogLine } from "../engine/log_book.ts";
import type { MatchResult } from "../engine/result.ts";
import type { Recording, SeatConfig } from "../engine/start_match.ts";
import type { ThinkingTime } from "../engine/thinking_time.ts";
import type { Game } from "../games/game.ts";
import type { BotPool } from "./bot_pool.ts";
import { SandboxReferee } from "./sandbox_referee.ts";
import { type Lane, playInOrder, type Workload } from "./schedule.ts";
import type { Fixture, Played, Schedule } from "./tournament.ts";
import { TrustedReferee } from "./trusted_referee.ts";

/** Who plays what, without a screen. */
export interface Run {
  game: Game;
  settings: Settings;
  pool: BotPool;
  jobs: number;
}

/** One game that is about to be played. */
export interface GameOrder extends Fixture {
  seats: readonly SeatConfig[];
  keepsReplay: boolean;
  onLog(line: LogLine): void;
}

export interface FinishedGame {
  result: MatchResult;
  thinkingTimes: readonly ThinkingTime[];
  /** For a game that was to keep its replay, or that has a fault. */
  recording(): Recording<Game>;
}

/** Plays games one after another, in processes of its own. */
export interface Referee extends Disposable {
  play(orders: readonly GameOrder[]): AsyncIterable<FinishedGame>;
}

interface RunObserver extends Pick<Workload<Played>, "isWanted" | "report"> {
  /** Says how the game at `index` is to be played. */
  prepare(index: number, fixture: Fixture): GameOrder;
  /** Called as each game ends, which need not be in order. Returns what is to be reported. */
  onFinished(index: number, order: GameOrder, game: FinishedGame): Promise<Played>;
}

/** `trusted`: the rules and the bots that are modules share one process. */
export async function playSchedule(
  run: Run,
  { gameCount, roundSize = 1, fixtureAt }: Schedule,
  observer: RunObserver,
  trusted: boolean,
): Promise<void> {
  // A command may have added bots since it identified the first.
  await run.pool.identify();
  if (trusted) run.pool.closeUnused();
  const openLane = (): Lane<Played> => {
    const referee = trusted ? new TrustedReferee(run) : new SandboxReferee(run);
    return {
      async *play(batch): AsyncIterable<Played> {
        const orders = batch.map((index) => observer.prepare(index, fixtureAt(index)));
        let position = 0;
        for await (const game of referee.play(orders)) {
          yield await observer.onFinished(batch[position], orders[position++], game);
        }
      },
      [Symbol.dispose]: () => referee[Symbol.dispose](),
    };
  };
  const inBatches = trusted || roundSize > 1;
  const { isWanted, report } = observer;
  await playInOrder({
    gameCount,
    roundSize,
    jobs: run.jobs,
    inBatches,
    openLane,
    isWanted,
    report,
  });
}
