/** Plays groups of bots, each on seeds of its own: the schedule of a league's round or a tuner's step. */

import type { BotFile } from "../bots/bot_file.ts";
import { loadFaultOf } from "../engine/result.ts";
import { tidyName } from "../formats/names.ts";
import type { FinishedGame, GameOrder, Run } from "./referee.ts";
import { rotated } from "./rounds.ts";
import { playSchedule } from "./runner.ts";
import type { Played, ScheduledGame } from "./schedule.ts";

/** Bots that are to play each of `seeds` in every rotation of their seats. */
export interface Group {
  bots: number[];
  seeds: number[];
}

interface GroupObserver {
  /** Called as each game ends. It may take the game's recording. */
  onFinished?(played: Played, game: FinishedGame): Promise<void>;
  /** Called with a group's games on one seed, once all of them have been played. */
  onRotation(rotation: Played[]): void;
  /** Called for a game that was not played, since `bot` could not be started. */
  onAbsent(bot: number, reason: string): void;
  interruption?: AbortSignal;
}

/** Plays `groups`. For each number in their `bots`, `files` has a bot of `run.pool`. */
export async function playGroups(
  run: Run,
  files: ReadonlyMap<number, BotFile>,
  groups: readonly Group[],
  observer: GroupObserver,
  trusted = false,
): Promise<void> {
  const seatCount = groups[0].bots.length;
  const roundSize = groups.length * seatCount;
  const gameCount = roundSize * Math.max(...groups.map(({ seeds }) => seeds.length));
  // All groups play in one seating before any plays in the next. An instance that several groups
  // share then meets no seed twice in a row, which would make it start afresh.
  const gameAt = (index: number): ScheduledGame => {
    const [group, shift] = [index % groups.length, Math.floor(index % roundSize / groups.length)];
    const { bots, seeds } = groups[group];
    const seed = seeds[Math.floor(index / roundSize)];
    return { seed, bots: rotated(bots, shift), group };
  };
  const rotations = new Map<number, Played[]>();
  await playSchedule(run, { gameCount, roundSize, gameAt }, {
    interruption: observer.interruption,
    isWanted: (index) => gameAt(index).seed !== undefined,
    prepare({ seed, bots }): GameOrder {
      const seated = bots.map((bot) => files.get(bot)!);
      return {
        seed,
        keepsReplay: observer.onFinished !== undefined,
        onLog(): void {},
        bots: seated.map((file) => run.pool.files.indexOf(file)),
        seats: seated.map(({ label, name }) => ({ kind: "bot", name: tidyName(name), bot: label })),
      };
    },
    async onFinished(played, game): Promise<void> {
      const absence = loadFaultOf(game.result);
      if (absence !== undefined) observer.onAbsent(played.bots[absence.seat], absence.message);
      else await observer.onFinished?.(played, game);
    },
    report(index, played): void {
      if (played === undefined || loadFaultOf(played.result) !== undefined) return;
      const rotation = rotations.getOrInsert(index - index % roundSize + played.group, []);
      if (rotation.push(played) === seatCount) observer.onRotation(rotation);
    },
  }, trusted);
}
