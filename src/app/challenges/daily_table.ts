/** The table of who has finished a day's run on this machine. */

import { counted } from "../../core/wording.ts";
import type { Finisher } from "../../formats/daily.ts";
import type { Game } from "../../games/game.ts";
import { orElse } from "../../platform/files.ts";
import { readFinishers } from "../../store/daily.ts";
import { type Page, textPage } from "../../tui/page.ts";
import { tabulate } from "../../tui/text.ts";
import { dailyChallenge, MEDALS } from "./daily_challenge.ts";

/** Who has finished the day's run, the best first. A damaged file counts as empty. */
export function finishersOf(sharedFolder: string, game: Game, day: string): Finisher[] {
  return orElse(() => readFinishers(sharedFolder, game.id, day), []);
}

/** The day's table of each of `games` that has a daily run. */
export function dailyTablePage(sharedFolder: string, games: readonly Game[], day: string): Page {
  const lines = games.filter(({ ui }) => ui.daily !== undefined).flatMap((game) => {
    const { title, unit } = dailyChallenge(game, day);
    const rows = finishersOf(sharedFolder, game, day).map(({ name, steps, stars }, index) => [
      `${index + 1}`,
      name,
      counted(steps, unit),
      MEDALS[stars],
    ]);
    const table = rows.length > 0 ? tabulate(rows, "rlrl") : ["Nobody has finished yet."];
    return ["", `# ${game.ui.title}: ${title}`, ...table];
  }).slice(1);
  return textPage(`DAILY RUN of ${day}`, lines);
}
