/** OPPONENTS: the wins and losses in one game's duels. */

import { tidyName } from "../../formats/names.ts";
import { againstBot, type DuelRecord, type Records } from "../../formats/records.ts";
import type { Game } from "../../games/game.ts";
import { readRecords } from "../../store/records.ts";
import type { Span } from "../../tui/canvas.ts";
import type { Look } from "../../tui/look.ts";
import { type Page, rowsPage } from "../../tui/page.ts";
import { padEnd, padStart, shorten } from "../../tui/text.ts";
import type { Arcade } from "../shell/arcade.ts";
import { pageFromFile } from "../shell/dialogs.ts";
import { listOpponents } from "./bot_picker.ts";

const TITLE = "OPPONENTS";
const NAME_COLUMNS = 26;
const BAR_COLUMNS = 12;

type Counts = Pick<DuelRecord, "wins" | "losses" | "draws">;

const NO_GAMES: Counts = { wins: 0, losses: 0, draws: 0 };

/** Lists EASY, MEDIUM and HARD, and then every other bot or pair of people that has played. */
export function opponentsPage({ stage, dataFolder }: Arcade, game: Game): Page {
  const read = (): Page => rowsPage(TITLE, rowsOf(game, readRecords(dataFolder), stage.look));
  return pageFromFile(stage, TITLE, read);
}

function rowsOf(game: Game, records: Records, look: Look): Span[][] {
  const { accent, muted } = look.theme;
  const levels = listOpponents(game).filter(({ level }) => level !== null).map((bot) => ({
    ...bot,
    counts: againstBot(records, game.id, bot.label) ?? NO_GAMES,
    canLose: bot.name !== game.ui.unbeatable,
  }));
  const beatable = levels.filter(({ canLose }) => canLose);
  const beaten = beatable.filter(({ counts }) => counts.wins > 0);
  const bots = levels.map(({ alias, name, counts, canLose }): Span[] => [
    ...countsRow(alias ?? name, counts, look),
    counts.wins > 0
      ? ["beaten", { fg: accent, bold: true }]
      : [canLose ? "not beaten yet" : "never loses", { fg: muted }],
  ]);
  const others = records.rivalries
    .filter(({ game: id, player, opponent }) =>
      id === game.id && (player !== null || levels.every(({ label }) => label !== opponent))
    )
    .map((record) => {
      const { player, opponent } = record;
      const name = player === null ? opponent : `${tidyName(player)} vs ${tidyName(opponent)}`;
      return countsRow(name, record, look);
    });
  const header: Span[] = [
    [padEnd(`${beaten.length} of ${beatable.length} beaten`, NAME_COLUMNS), { bold: true }],
    ["  WON LOST DRAWN", { fg: muted }],
  ];
  return [header, ...bots, ...others];
}

/** A row of counts with a bar. The bar's glyphs differ, so that it reads without colour. */
function countsRow(name: string, { wins, losses, draws }: Counts, { theme }: Look): Span[] {
  const games = wins + losses + draws;
  const [won, notLost] = [wins, wins + draws].map((count) =>
    Math.round(BAR_COLUMNS * count / games) || 0
  );
  const figure = (count: number): string => padStart(games > 0 ? `${count}` : "-", 5);
  return [
    padEnd(shorten(name, NAME_COLUMNS), NAME_COLUMNS),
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
