import type { Recording } from "../../engine/start_match.ts";
import { type Rivalry, withEndedRun, withResult } from "../../formats/records.ts";
import { timestamp } from "../../platform/clock.ts";
import { changeRecords } from "../../store/records.ts";
import type { FinishedRun } from "./score_entry.ts";

/** Counts a duel that a person has played, and notes that a run which was saved has ended. */
export async function keepRecords(dataFolder: string, finished: FinishedRun): Promise<void> {
  const result = rivalryOf(finished);
  if (result === null && !finished.hasSave) return;
  await changeRecords(dataFolder, (records) => {
    const counted = result === null ? records : withResult(records, result);
    return finished.hasSave ? withEndedRun(counted, finished.run, timestamp()) : counted;
  });
}

/** A bot that broke has not been beaten, so such a game does not count. */
function rivalryOf({ game, seats, result: { winner, fault } }: Recording): Rivalry | null {
  if (seats.length !== 2 || fault !== undefined) return null;
  const [first, second] = seats;
  const isFirst = second.kind === "bot" || (first.kind !== "bot" && first.name <= second.name);
  const [seat, player, opponent] = isFirst ? [0, first, second] : [1, second, first];
  if (player.kind === "bot") return null;
  return {
    game: game.id,
    player: opponent.kind === "bot" ? null : player.name,
    opponent: opponent.bot ?? opponent.name,
    wins: Number(winner === seat),
    losses: Number(winner === 1 - seat),
    draws: Number(winner === null),
  };
}
