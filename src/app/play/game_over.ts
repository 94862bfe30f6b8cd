import { reasonOf } from "../../core/refusal.ts";
import { faultsOf } from "../../engine/result.ts";
import type { Recording } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { now } from "../../platform/clock.ts";
import { keepLastReplay } from "../../store/replays.ts";
import { watchReplay } from "../replay/viewer.ts";
import type { Arcade } from "../shell/arcade.ts";
import { choose, notice } from "../shell/dialogs.ts";
import { isInput, type Stage } from "../shell/stage.ts";
import { describeFault, repeatCommand } from "./fault_report.ts";
import type { Playfield } from "./playfield.ts";
import { claimPlace, type FinishedRun, nameClaim } from "./score_entry.ts";
import { waitForWrite } from "./wait_for_write.ts";

const TITLE = "GAME OVER";
/** The last position stands alone for a moment, so that the player sees what happened. */
const BARE_MS = 450;
/** Keys count again after the shortest wait and a quiet spell, or after the longest wait. */
const GUARD = { shortestMs: 800, quietMs: 400, longestMs: 4000 };

/** Shows how a game ended, ranks it, and asks what next. With `goOn` it does not ask. */
export async function gameOver(
  arcade: Arcade,
  finished: FinishedRun,
  field: Playfield,
  goOn: boolean,
): Promise<"again" | "menu"> {
  const { stage } = arcade;
  const lines = [...resultLines(field), ...faultLines(arcade, finished)];
  const claim = await waitForWrite(stage, field.drawEnding, claimPlace(arcade, finished));
  const kept = keepLastReplay(arcade.dataFolder, finished);
  await waitForWrite(stage, field.drawEnding, kept).catch((error) => {
    arcade.warnings.push(`The replay is not kept: ${reasonOf(error)}`);
  });
  await waitForKeysToStop(stage, field, lines);
  if (goOn) return "again";
  if (Array.isArray(claim)) lines.push(...claim);
  else lines.push(...await nameClaim(arcade, claim, field.drawEnding, { title: TITLE, lines }));
  while (true) {
    const choice = await choose<"again" | "menu" | "replay">(stage, field.drawEnding, {
      title: TITLE,
      lines,
      items: [[finished.game.ui.againLabel, "again"], ["MENU", "menu"], [
        "REPLAY",
        "replay",
      ]],
      escape: ["menu", "menu"],
    });
    if (choice !== "replay") return choice;
    await watchReplay(arcade, finished);
  }
}

/** The winner, then the game's own words. */
export function resultLines(field: Playfield): string[] {
  const frame = field.frame();
  const { seats, outcome } = frame.context;
  const winner = outcome?.winner ?? null;
  const headline = winner === null ? "A DRAW" : `${seats[winner].name} WINS`;
  const summary = frame.summary().filter((line) => line !== "");
  return seats.length > 1 ? [headline, ...summary] : summary;
}

/** Shows the pop-up without its menu until the keys of the game's last moments have stopped. */
export async function waitForKeysToStop(
  stage: Stage,
  field: Playfield,
  lines: readonly string[],
): Promise<void> {
  const began = now();
  const popup = notice(field.drawEnding, TITLE, lines);
  field.notice = "";
  for (let end = began + GUARD.shortestMs; now() < end || stage.hasInput;) {
    const bare = now() < began + BARE_MS;
    const event = await stage.next(
      (canvas) => bare ? (field.draw(canvas), []) : popup(canvas),
      bare ? began + BARE_MS : end,
    );
    if (isInput(event)) {
      end = Math.min(began + GUARD.longestMs, Math.max(end, now() + GUARD.quietMs));
    }
  }
}

function faultLines({ moveMs }: Arcade, finished: Recording<Game>): string[] {
  const { seats, seed, result } = finished;
  const bots = seats.flatMap(({ bot }) => bot ?? []);
  const command = bots.length === seats.length && repeatCommand({ ...finished, bots, moveMs });
  const faults = faultsOf(result).map((fault) => {
    const { bot, name } = seats[fault.seat];
    return describeFault(bot ?? name, seed, fault);
  });
  if (faults.length === 0) return command ? [`Seed ${seed}`] : [];
  return ["", ...faults, ...(command ? ["", command] : [])];
}
