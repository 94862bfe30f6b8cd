import { faultsOf } from "../../engine/result.ts";
import type { Recording } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { FinishedGame } from "../replay/finished_game.ts";
import type { Arcade } from "../shell/arcade.ts";
import { Ending } from "./ending.ts";
import { describeFault, repeatCommand } from "./fault_report.ts";
import { claimPlace, type FinishedRun, nameClaim } from "./score_entry.ts";
import type { SeatScreen } from "./seat_screen.ts";
import { keepOrWarn } from "./wait_for_write.ts";

/**
 * Shows how a game ended, keeps its score and its replay, and asks what next. With `goesOn`, the
 * next game starts without the question.
 */
export async function gameOver(
  arcade: Arcade,
  finished: FinishedRun,
  { field, round }: SeatScreen,
  goesOn: boolean,
): Promise<"again" | "menu"> {
  const { stage } = arcade;
  const ending = new Ending(stage, field, round);
  if (finished.result.fault !== undefined) field.popupHeight = Infinity;
  ending.lines.push(...faultLines(arcade, finished));
  const write = claimPlace(arcade, finished);
  const claim = await keepOrWarn(arcade, "The score", ending.draw, write) ?? [];
  const played = new FinishedGame(arcade, finished);
  await played.keep(ending.draw);
  await ending.waitForKeysToStop();
  if (goesOn) return "again";
  ending.lines.push(...Array.isArray(claim) ? claim : await nameClaim(arcade, claim, ending));
  return await ending.ask<"again" | "menu">({
    items: [[finished.game.ui.againLabel, "again"], ["MENU", "menu"], ...played.items()],
    escape: ["menu", "menu"],
  });
}

function faultLines(
  { launch: { moveMs, bankMs, startMs }, guest }: Arcade,
  finished: Recording<Game>,
): string[] {
  const { seats, seed, result } = finished;
  const bots = seats.flatMap(({ bot }) => bot ?? []);
  const command = guest === null && bots.length === seats.length &&
    repeatCommand({ ...finished, bots, moveMs, bankMs, startMs });
  const faults = faultsOf(result).map((fault) => {
    const { bot, name } = seats[fault.seat];
    return describeFault(bot ?? name, seed, fault);
  });
  if (faults.length === 0) return command ? [`Seed ${seed}`] : [];
  return ["", ...faults, ...(command ? ["", command] : [])];
}
