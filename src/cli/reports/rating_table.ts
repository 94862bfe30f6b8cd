/** The table of a contest or a league, as text and as JSON. */

import type { Estimate } from "../../arena/elo.ts";
import type { RatingTable, Row } from "../../arena/table.ts";
import { counted } from "../../core/wording.ts";
import { versionName } from "../../formats/league.ts";
import type { Plan } from "../../formats/results.ts";
import { cutNames, shortNames } from "../../tui/short_names.ts";
import { tabulate, textWidth } from "../../tui/text.ts";
import { columns, describeMisses, figure, hundredths, msAMove, signed } from "./figures.ts";
import type { Output } from "./output.ts";
import { verdictLines } from "./verdict.ts";

const BAR_WIDTH = { least: 7, most: 15 };
const LINE_WIDTH = 80;
const MIN_LABEL_WIDTH = 12;
const UNRATED: Estimate = { value: 0, low: 0, high: 0 };

/** Prints `table`, with `notes` under it. */
export function printTable(
  table: RatingTable,
  output: Output,
  notes: string[] = verdictLines(table),
): void {
  const { plan: { game, seed, entrants }, played, planned, rows } = table;
  const extent = played < planned
    ? `a partial table, of ${played} out of ${counted(planned, "game")}`
    : `${counted(played, "game")} in all`;
  output.printJson(tableJson(table));
  output.print(`${game}: ${extent}, from seed ${seed}`, "", ...tableLines(table), "", ...notes);
  output.warn(
    ...rows.flatMap(({ standing: { bot, thinkingTime } }) =>
      describeMisses(entrants[bot].name, thinkingTime)
    ),
  );
}

/** A row's fields, for JSON and CSV. */
export function rowJson(
  { entrants, seats }: Plan,
  { standing, rating }: Row,
): { bot: string } & Record<string, string | number> {
  const { bot, games, faults, wins, draws, losses, steps } = standing;
  const { name, version } = entrants[bot];
  const [value, low, high] = (["value", "low", "high"] as const).map((end) =>
    hundredths((rating ?? UNRATED)[end])
  );
  const own: Record<string, number> = seats === 1
    ? { mean: value, low, high, meanSteps: hundredths(steps.mean) }
    : { wins, draws, losses, elo: value, low, high };
  return { bot: name, ...version && { version }, games, faults, ...own };
}

export function tableJson(table: RatingTable): object {
  const { plan, played, planned, rows, compared, verdict } = table;
  const { entrants, refused, copies } = plan;
  const [bot, against] = compared.map((bot) => entrants[bot]?.name);
  return {
    table: rows.map((row) => rowJson(plan, row)),
    verdict: { bot, against, is: verdict, passed: table.hasPassed },
    partial: played < planned ? { played, planned } : undefined,
    refused: refused.length > 0
      ? refused.map(({ name, reason }) => ({ bot: name, reason }))
      : undefined,
    unplayed: table.unplayed.length > 0 ? table.unplayed : undefined,
    copies: copies.length > 0 ? copies : undefined,
  };
}

/** Draws the table. To fit `width`, the intervals' bars shrink first, and then the names. */
export function tableLines(table: RatingTable, width: number = LINE_WIDTH): string[] {
  const entrants = table.rows.map(({ standing }) => table.plan.entrants[standing.bot]);
  const room = width - textWidth(figureLines(table, BAR_WIDTH.least)[0]) - 2;
  const labels = ["BOT", ...fitNames(entrants, Math.max(MIN_LABEL_WIDTH, room))];
  const spare = Math.max(0, room - Math.max(...labels.map(textWidth)));
  const figures = figureLines(table, Math.min(BAR_WIDTH.most, BAR_WIDTH.least + spare));
  return columns(labels.map((label, row) => [label, figures[row]]), "ll");
}

/** Fits the names in `width`, each with its version. They stay whole if two would read alike. */
function fitNames(entrants: Plan["entrants"], width: number): string[] {
  const whole = entrants.map(versionName);
  if (whole.every((name) => textWidth(name) <= width)) return whole;
  const versions = entrants.map(({ version }) => versionName({ name: "", version }));
  const room = width - Math.max(...versions.map(textWidth));
  const fitted = cutNames(shortNames(entrants.map(({ name }) => name)), room)
    .map((name, row) => name + versions[row]);
  return new Set(fitted).size < new Set(whole).size ? whole : fitted;
}

/** The heading and the rows, without the bots' names. */
function figureLines({ plan, rows }: RatingTable, barWidth: number): string[] {
  const solo = plan.seats === 1;
  const ends = rows.flatMap(({ rating }) => rating === null ? [] : [rating.low, rating.high]);
  const [from, to] = [Math.min(...ends), Math.max(...ends)];
  const show = solo ? figure : signed;
  const cells = rows.map(({ standing, rating }) => {
    const { games, wins, draws, losses, steps, faults, thinkingTime } = standing;
    if (games === 0) return ["", "not played"];
    return [
      ...(rating === null ? ["", "not rated", ""] : [
        show(rating.value),
        solo && games === 1 ? "one game" : `${show(rating.low)} to ${show(rating.high)}`,
        drawInterval(rating, from, to, barWidth),
      ]),
      solo ? figure(steps.mean) : `${wins}-${draws}-${losses}`,
      `${faults}`,
      msAMove(thinkingTime),
    ];
  });
  const head = [
    solo ? "SCORE" : "ELO",
    "95% INTERVAL",
    "",
    solo ? "STEPS" : "W-D-L",
    "FAULTS",
    "MS/MOVE",
  ];
  return tabulate([head, ...cells], "rrlrrr");
}

function drawInterval(
  { value, low, high }: Estimate,
  from: number,
  to: number,
  width: number,
): string {
  const column = (at: number): number => Math.round((width - 1) * (at - from) / (to - from || 1));
  return Array.from({ length: width }, (_, x) => {
    return x === column(value) ? "●" : x >= column(low) && x <= column(high) ? "━" : "·";
  }).join("");
}
