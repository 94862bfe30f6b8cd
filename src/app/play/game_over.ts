import { reasonOf } from "../../core/refusal.ts";
import { faultsOf } from "../../engine/result.ts";
import type { Recording } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { FinishedGame, type ViewerChoice } from "../replay/finished_game.ts";
import type { Arcade } from "../shell/arcade.ts";
import { Ending } from "./ending.ts";
import { describeFault, repeatCommand } from "./fault_report.ts";
import { claimPlace, type FinishedRun, nameClaim } from "./score_entry.ts";
import type { SeatScreen } from "./seat_screen.ts";
import { waitForWrite } from "./wait_for_write.ts";

interface GameOverOptions {
  /** Whether the next game starts without a question. */
  goesOn: boolean;
}

/** Shows how a game ended, keeps what is to be remembered of it, and asks what next. */
export async function gameOver(
  arcade: Arcade,
  finished: FinishedRun,
  { field, round }: SeatScreen,
  { goesOn }: GameOverOptions,
): Promise<"again" | "menu"> {
  const { stage } = arcade;
  const ending = new Ending(stage, field, round);
  field.showsFault = finished.result.fault !== undefined;
  ending.lines.push(...faultLines(arcade, finished));
  const keep = <T>(what: string, write: Promise<T>): Promise<T | undefined> =>
    waitForWrite(stage, ending.draw, write).catch((error) => {
      arcade.warnings.push(`${what} is not kept: ${reasonOf(error)}`);
      return undefined;
    });
  const claim = await keep("The score", claimPlace(arcade, finished)) ?? [];
  const played = new FinishedGame(arcade, finished);
  await played.keep(ending.draw);
  await ending.waitForKeysToStop();
  if (goesOn) return "again";
  ending.lines.push(...Array.isArray(claim) ? claim : await nameClaim(arcade, claim, ending));
  while (true) {
    const choice = await ending.ask<"again" | "menu" | ViewerChoice>({
      items: [[finished.game.ui.againLabel, "again"], ["MENU", "menu"], ...played.items],
      escape: ["menu", "menu"],
    });
    if (choice === "replay" || choice === "review") await played.show(choice);
    else return choice;
  }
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
