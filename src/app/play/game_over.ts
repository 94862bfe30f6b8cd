import { reasonOf } from "../../core/refusal.ts";
import type { Recording } from "../../engine/start_match.ts";
import { tidyName } from "../../formats/names.ts";
import { placeOf } from "../../formats/ranking.ts";
import type { Game } from "../../games/game.ts";
import { now, timestamp } from "../../platform/clock.ts";
import { addScore, readScores } from "../../store/rankings.ts";
import { keepLastReplay } from "../../store/replays.ts";
import { watchReplay } from "../replay/viewer.ts";
import type { Arcade } from "../shell/arcade.ts";
import { choose, notice } from "../shell/dialogs.ts";
import { isInput, type Stage } from "../shell/stage.ts";
import { askFor } from "../shell/text_field.ts";
import { describeFault, repeatCommand } from "./fault_report.ts";
import type { Playfield } from "./playfield.ts";

const TITLE = "GAME OVER";
/** The last position stands alone for a moment, so that the player sees what happened. */
const BARE_MS = 450;
/** Keys count again after the shortest wait and a quiet spell, or after the longest wait. */
const GUARD = { shortestMs: 800, quietMs: 400, longestMs: 4000 };

/** Shows how a game ended, ranks it, and asks what next. With `goOn` it does not ask. */
export async function gameOver(
  arcade: Arcade,
  finished: Recording<Game>,
  field: Playfield,
  goOn: boolean,
): Promise<"again" | "menu"> {
  const { stage } = arcade;
  const lines = [...resultLines(field), ...faultLines(arcade, finished)];
  await keepLastReplay(arcade.dataFolder, finished).catch((error) => {
    arcade.warnings.push(`The replay is not kept: ${reasonOf(error)}`);
  });
  await waitForKeysToStop(stage, field, lines);
  if (goOn) return "again";
  lines.push(...await rank(arcade, finished, field, lines));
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
  const { seats, seed, result: { fault } } = finished;
  const bots = seats.flatMap(({ bot }) => bot ?? []);
  const command = bots.length === seats.length && repeatCommand({ ...finished, bots, moveMs });
  if (fault === undefined) return command ? [`Seed ${seed}`] : [];
  const { bot, name } = seats[fault.seat];
  return ["", describeFault(bot ?? name, seed, fault), ...(command ? ["", command] : [])];
}

/** Asks for a name if the score has earned a place. Returns what there is to say about it. */
async function rank(
  arcade: Arcade,
  { game, settings, seats, result }: Recording<Game>,
  field: Playfield,
  lines: readonly string[],
): Promise<string[]> {
  const [score] = result.scores;
  const table = game.ui.ranking?.table(settings) ?? null;
  const personAlone = seats.length === 1 && seats[0].kind === "person";
  if (table === null || !personAlone || score < game.ui.ranking!.lowest) return [];
  try {
    const place = placeOf(readScores(arcade.dataFolder, game), table, score);
    if (place > game.ui.ranking!.places) return [];
    const name = await askFor("name", arcade.stage, field.drawEnding, {
      title: TITLE,
      lines: [...lines, "", place === 1 && score > 0 ? "A new record!" : `That is place ${place}!`],
      suggestion: tidyName(arcade.lastName) || "PLAYER",
      escape: "skip",
    });
    if (name === null) return [];
    await addScore(arcade.dataFolder, game, { table, name, score, date: timestamp() });
    arcade.lastName = name;
    return ["", `${name} takes place ${place}.`];
  } catch (error) {
    return ["", `The score is not ranked: ${reasonOf(error)}`];
  }
}
