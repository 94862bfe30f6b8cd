import { counted } from "../../core/wording.ts";
import { addDays, dayOf } from "../../formats/dates.ts";
import { tidyName } from "../../formats/names.ts";
import { type Progress, progressIn } from "../../formats/progress.ts";
import {
  againstBot,
  dailyScore,
  type DuelRecord,
  type Records,
  streakOn,
} from "../../formats/records.ts";
import type { Game } from "../../games/game.ts";
import { loadedGames } from "../../games/mod.ts";
import { timestamp } from "../../platform/clock.ts";
import { readProgress } from "../../store/progress.ts";
import { readRecords } from "../../store/records.ts";
import type { Canvas, Span } from "../../tui/canvas.ts";
import { clicked, type Input, keyOf } from "../../tui/input.ts";
import type { Look, Theme } from "../../tui/look.ts";
import type { Page } from "../../tui/page.ts";
import { Scroll } from "../../tui/scroll.ts";
import { padEnd, padStart, shorten } from "../../tui/text.ts";
import { dailyId, MEDALS } from "../challenges/daily_run.ts";
import { starsEarned } from "../challenges/journey.ts";
import { bestScore } from "../play/score_entry.ts";
import type { Arcade } from "../shell/arcade.ts";
import { unreadablePage } from "./pages.ts";
import { listOpponents } from "./bot_picker.ts";

const WIDTH = 76;
const NAME_COLUMNS = 26;
const BAR_COLUMNS = 14;
const DAYS_SHOWN = 7;

type Counts = Pick<DuelRecord, "wins" | "losses" | "draws">;

/** Wins and losses against each opponent, in every game, with `first` at the top. */
export function recordsPage(arcade: Arcade, first: Game): Page {
  let records: Records;
  let progress: Progress;
  try {
    records = readRecords(arcade.dataFolder);
    progress = readProgress(arcade.dataFolder);
  } catch (error) {
    return unreadablePage(arcade, "RECORDS", error);
  }
  const rows = [first, ...loadedGames().filter((game) => game !== first)]
    .flatMap((game) => [[], ...rowsOf(arcade, game, records, progress)]).slice(1);
  const title = `RECORDS: ${opponentsBeaten(records)}`;
  const scroll = new Scroll();
  return {
    draw(canvas: Canvas): void {
      const area = canvas.middle(WIDTH, Math.min(canvas.height, rows.length + 2));
      const inside = area.box(title, { fg: canvas.theme.accent });
      scroll.fit(rows.length, inside.height);
      rows.slice(scroll.first, scroll.first + inside.height).forEach((row, y) =>
        inside.spans(1, y, row)
      );
      scroll.drawArrows(inside);
      canvas.hotspot("back");
    },
    hints: () => [...scroll.hints, ["Esc", "back"]],
    handle(input: Input | null): "close" | void {
      if (input === null) return;
      if (clicked(input, "back") || ["escape", "enter", "r"].includes(keyOf(input))) return "close";
      scroll.handle(input);
    },
  };
}

function opponentsBeaten(records: Records): string {
  const beaten = loadedGames().flatMap((game) =>
    listOpponents(game).filter(({ level }) => level !== null)
      .map(({ label }) => (againstBot(records, game.id, label)?.wins ?? 0) > 0)
  );
  return `${beaten.filter(Boolean).length} of ${beaten.length} opponents beaten`;
}

function rowsOf(arcade: Arcade, game: Game, records: Records, progress: Progress): Span[][] {
  const { look, look: { theme } } = arcade.stage;
  const best = bestScore(arcade.sharedFolder, game, arcade.preferences(game).settings);
  const hasOpponents = game.bots.opponents !== null;
  const opponents = hasOpponents ? listOpponents(game) : [];
  const bots = opponents.map(({ level, name, label }) => {
    const counts = againstBot(records, game.id, label) ?? { wins: 0, losses: 0, draws: 0 };
    const verdict: Span = counts.wins > 0
      ? ["beaten", { fg: theme.accent }]
      : ["UNBEATEN", { fg: theme.warning, bold: true }];
    return [...countsRow(`${padEnd(level ?? "", 7)}${name}`, counts, look), verdict];
  });
  const others = records.rivalries
    .filter(({ game: id, player, opponent }) =>
      id === game.id && (player !== null || opponents.every(({ label }) => label !== opponent))
    )
    .map((record) => {
      const { player, opponent } = record;
      const name = player === null ? opponent : `${tidyName(player)} vs ${tidyName(opponent)}`;
      return countsRow(name, record, look);
    });
  return [
    [
      [padEnd(game.ui.title, NAME_COLUMNS + 2), { fg: game.ui.titleColours[1], bold: true }],
      [hasOpponents ? "  WON LOST DRAWN" : "", { fg: theme.muted }],
    ],
    ...bots,
    ...others,
    ...(best === null ? [] : [bestRow(best, theme)]),
    ...(game.ui.journey === undefined
      ? []
      : [["  STARS  ", starsEarned(arcade, game) || "none yet"]]),
    ...(game.ui.daily === undefined ? [] : [dailyRow(game, records, progress, theme)]),
  ];
}

/** A row of counts with a bar. The bar's glyphs differ, so that it reads without colour. */
function countsRow(name: string, { wins, losses, draws }: Counts, { theme }: Look): Span[] {
  const games = wins + losses + draws;
  const [won, notLost] = [wins, wins + draws].map((count) =>
    Math.round(BAR_COLUMNS * count / games) || 0
  );
  const figure = (count: number): string => padStart(games > 0 ? `${count}` : "-", 5);
  return [
    `  ${padEnd(shorten(name, NAME_COLUMNS), NAME_COLUMNS)}`,
    [
      `${figure(wins)}${figure(losses)} ${figure(draws)}  `,
      games > 0 ? { bold: true } : { fg: theme.muted },
    ],
    ["■".repeat(won), { fg: theme.accent }],
    ["=".repeat(notLost - won), { fg: theme.muted }],
    ["·".repeat(BAR_COLUMNS - notLost), { fg: games > 0 ? theme.danger : theme.border }],
    "  ",
  ];
}

function bestRow(best: number, { muted, warning }: Theme): Span[] {
  return [
    "  BEST   ",
    best > 0 ? [`${best}`, { fg: warning, bold: true }] : ["none yet", { fg: muted }],
  ];
}

/** Each day shows its medal's letter, or the best score of a run that was not finished. */
function dailyRow(game: Game, records: Records, progress: Progress, theme: Theme): Span[] {
  const { id } = game;
  const today = dayOf(timestamp());
  const week = Array.from({ length: DAYS_SHOWN }, (_, index): Span => {
    const day = addDays(today, index + 1 - DAYS_SHOWN);
    const { stars } = progressIn(progress, dailyId(game, day));
    const best = stars > 0 ? MEDALS[stars][0] : dailyScore(records, id, day)?.best;
    return [
      padStart(`${best ?? "-"}`, 4),
      best === undefined ? { fg: theme.muted } : { bold: true },
    ];
  });
  const streak = `streak ${counted(streakOn(records, id, today), "day")}`;
  return ["  DAILY  ", padEnd(streak, NAME_COLUMNS - 6), ...week, ["  the last week", {
    fg: theme.muted,
  }]];
}
