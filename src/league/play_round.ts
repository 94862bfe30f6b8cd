/** Plays one round of a league, as a schedule for the arena's runner. */

import type { FinishedGame, GameOrder, Run } from "../arena/referee.ts";
import { rotated } from "../arena/rounds.ts";
import { playSchedule } from "../arena/runner.ts";
import type { Fixture, Played } from "../arena/tournament.ts";
import type { BotFile } from "../bots/catalog.ts";
import { loadFaultOf } from "../engine/result.ts";
import { tidyName } from "../formats/names.ts";
import { waitIfKilled } from "../store/results.ts";
import type { Group } from "./matchmaking.ts";

interface RoundObserver {
  /** Called as each game ends. Its `bots` are versions. */
  onFinished(played: Played, game: FinishedGame): Promise<void>;
  /** Called with a group's games on one seed, once all of them have been played. */
  onRotation(rotation: Played[]): void;
  /** Called for a game that was not played, since `version` could not be started. */
  onAbsent(version: number, reason: string): void;
  interruption: AbortSignal;
}

/** `files` has the bot in `run.pool` for each version in `groups`. */
export async function playRound(
  run: Run,
  files: ReadonlyMap<number, BotFile>,
  groups: readonly Group[],
  observer: RoundObserver,
): Promise<void> {
  const seatCount = groups[0].bots.length;
  const roundSize = groups.length * seatCount;
  const gameCount = roundSize * Math.max(...groups.map(({ seeds }) => seeds.length));
  const fixtureAt = (index: number): Fixture => {
    const [group, shift] = [Math.floor(index % roundSize / seatCount), index % seatCount];
    const { bots, seeds } = groups[group];
    const seed = seeds[Math.floor(index / roundSize)];
    return { seed, bots: rotated(bots, shift), group };
  };
  const rotations = new Map<number, Played[]>();
  await playSchedule(run, { gameCount, roundSize, fixtureAt }, {
    interruption: observer.interruption,
    isWanted: (index) => fixtureAt(index).seed !== undefined,
    prepare(_index, { seed, bots, group }): GameOrder {
      const seated = bots.map((version) => files.get(version)!);
      return {
        ...{ seed, group, keepsReplay: true, onLog(): void {} },
        bots: seated.map((file) => run.pool.files.indexOf(file)),
        seats: seated.map(({ label, name }) => ({ kind: "bot", name: tidyName(name), bot: label })),
      };
    },
    async onFinished(index, _order, game): Promise<Played> {
      const played = {
        ...fixtureAt(index),
        result: game.result,
        thinkingTimes: game.thinkingTimes,
      };
      await waitIfKilled(game.result);
      const absence = loadFaultOf(game.result);
      if (absence !== undefined) observer.onAbsent(played.bots[absence.seat], absence.message);
      else await observer.onFinished(played, game);
      return played;
    },
    report(index, played): void {
      if (played === undefined || loadFaultOf(played.result) !== undefined) return;
      const rotation = rotations.getOrInsert(Math.floor(index / seatCount), []);
      if (rotation.push(played) === seatCount) observer.onRotation(rotation);
    },
  }, false);
}
