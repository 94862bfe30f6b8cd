import { type Lane, playInOrder, SMALL_ROUND, type Workload } from "./lanes.ts";
import type { FinishedGame, GameOrder, Run } from "./referee.ts";
import { SandboxReferee } from "./sandbox_referee.ts";
import type { Played, Schedule, ScheduledGame } from "./schedule.ts";
import { TrustedReferee } from "./trusted_referee.ts";

interface RunObserver extends Pick<Workload<Played>, "isWanted" | "report" | "interruption"> {
  /** Says how the game at `index` is to be played. */
  prepare(scheduled: ScheduledGame, index: number): GameOrder;
  /** Called as each game ends, which need not be in order. It may set `played.replay`. */
  onFinished(played: Played, game: FinishedGame, index: number): Promise<void>;
}

/**
 * Plays the games of `schedule`. With `trusted`, the rules and the bots that are modules share one
 * process.
 */
export async function playSchedule(
  run: Run,
  { gameCount, roundSize = 1, gameAt }: Schedule,
  observer: RunObserver,
  trusted: boolean,
): Promise<void> {
  // The pool is identified again, since a command may have added bots to it.
  await run.pool.identify();
  if (trusted) run.pool.closeInstances();
  const openLane = (): Lane<Played> => {
    const referee = trusted
      ? new TrustedReferee(run)
      : new SandboxReferee(run, roundSize <= SMALL_ROUND ? roundSize : 1);
    return {
      async *play(batch): AsyncIterable<Played> {
        const orders = batch.map((index) => observer.prepare(gameAt(index), index));
        let position = 0;
        for await (const game of referee.play(orders)) {
          const index = batch[position++];
          const played = {
            ...gameAt(index),
            result: game.result,
            thinkingTimes: game.thinkingTimes,
          };
          await observer.onFinished(played, game, index);
          yield played;
        }
      },
      [Symbol.dispose]: () => referee[Symbol.dispose](),
    };
  };
  const inBatches = trusted || roundSize > 1;
  await playInOrder({ ...observer, gameCount, roundSize, jobs: run.jobs, inBatches, openLane });
}
