/** STARS: the stars of a game's journey, and the medals of its last daily runs. */

import { counted } from "../../core/wording.ts";
import { addDays, dayOf } from "../../formats/dates.ts";
import { type Progress, progressIn } from "../../formats/progress.ts";
import { dailyScore, type Records, streakOn } from "../../formats/records.ts";
import type { Game } from "../../games/game.ts";
import { starSpan } from "../../games/stars.ts";
import { timestamp } from "../../platform/clock.ts";
import { readProgress } from "../../store/progress.ts";
import { readRecords } from "../../store/records.ts";
import type { Span } from "../../tui/canvas.ts";
import type { Look } from "../../tui/look.ts";
import { type Page, rowsPage } from "../../tui/page.ts";
import { padEnd } from "../../tui/text.ts";
import { dailyId, MEDALS } from "../challenges/daily_challenge.ts";
import { starsEarned } from "../challenges/journey_stops.ts";
import type { Arcade } from "../shell/arcade.ts";
import { pageFromFile } from "../shell/dialogs.ts";

const TITLE = "STARS";
const DAYS_SHOWN = 7;
const LABEL_WIDTH = 16;

export function starsPage(arcade: Arcade, game: Game): Page {
  return pageFromFile(arcade.stage, TITLE, () => {
    const { dataFolder, stage: { look } } = arcade;
    const progress = readProgress(dataFolder);
    const sections = [
      game.ui.journey && journeyRows(arcade, game, progress),
      game.ui.daily && dailyRows(game, readRecords(dataFolder), progress, look),
    ];
    return rowsPage(TITLE, sections.flatMap((rows) => rows ? [[], ...rows] : []).slice(1));
  });
}

function journeyRows(arcade: Arcade, game: Game, progress: Progress): Span[][] {
  const { look } = arcade.stage;
  return [
    heading("JOURNEY", starsEarned(arcade, game) || "no stars yet", look),
    ...game.ui.journey!().map(({ name, stages }): Span[] => [
      padEnd(name, LABEL_WIDTH),
      ...stages.flatMap(({ id }) => [starSpan(progressIn(progress, id).stars, look), "  "]),
    ]),
  ];
}

/** Today, and each day of the last week that has a try. */
function dailyRows(game: Game, records: Records, progress: Progress, look: Look): Span[][] {
  const today = dayOf(timestamp());
  const days = Array.from({ length: DAYS_SHOWN }, (_, ago) => addDays(today, -ago));
  const rows = days.flatMap((day): Span[][] => {
    const label = padEnd(day === today ? "today" : day, LABEL_WIDTH);
    const { stars } = progressIn(progress, dailyId(game, day));
    const tried = dailyScore(records, game.id, day);
    if (stars > 0) return [[label, [MEDALS[stars], { bold: true }]]];
    if (tried !== undefined) return [[label, `no medal, score ${tried.best}`]];
    return day === today ? [[label, ["not played", { fg: look.theme.muted }]]] : [];
  });
  const streak = `streak ${counted(streakOn(records, game.id, today), "day")}`;
  return [heading("DAILY", streak, look), ...rows];
}

function heading(title: string, total: string, { theme }: Look): Span[] {
  return [[padEnd(title, LABEL_WIDTH), { fg: theme.accent, bold: true }], [total, { bold: true }]];
}
