import type { Recording } from "../../engine/start_match.ts";
import { type DuelRecord, withEndedRun, withResult } from "../../formats/records.ts";
import { timestamp } from "../../platform/clock.ts";
import { changeRecords } from "../../store/records.ts";

/** Counts a duel that a person has played. `savedRun` is its run, if a save of it remains. */
export async function keepRecords(
  dataFolder: string,
  recording: Recording,
  savedRun: string | null,
): Promise<void> {
  const result = duelRecordOf(recording);
  if (result === null && savedRun === null) return;
  await changeRecords(dataFolder, (records) => {
    const counted = result === null ? records : withResult(records, result);
    return savedRun === null ? counted : withEndedRun(counted, savedRun, timestamp());
  });
}

/** The result of a person's duel. Null after a fault, since a bot that broke was not beaten. */
function duelRecordOf({ game, seats, result: { winner, fault } }: Recording): DuelRecord | null {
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
