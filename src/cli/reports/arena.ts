import type { Estimate } from "../../arena/elo.ts";
import type { Row, Table } from "../../arena/table.ts";
import { counted } from "../../core/wording.ts";
import { versionName } from "../../formats/league.ts";
import type { Plan } from "../../formats/results.ts";
import { shortenStart, tabulate, textWidth } from "../../tui/text.ts";
import { describeMisses, figure, msAMove, signed } from "./figures.ts";
import type { Output } from "./output.ts";
import { verdictLines } from "./verdict.ts";

const BAR_WIDTH = 15;
/** Names are cut so that a line fits this, but to no less than `MIN_LABEL_WIDTH`. */
const LINE_WIDTH = 80;
const MIN_LABEL_WIDTH = 12;
const UNRATED: Estimate = { value: 0, low: 0, high: 0 };

/** `notes` are the sentences under the table. */
export function printTable(
  table: Table,
  output: Output,
  asJson: boolean,
  notes: string[] = verdictLines(table),
): void {
  const { plan: { game, seed, entrants }, played, planned, rows } = table;
  const extent = played < planned
    ? `a partial table, of ${played} out of ${counted(planned, "game")}`
    : `${counted(played, "game")} in all`;
  if (asJson) output.printJson(tableJson(table));
  else {
    const heading = `${game}: ${extent}, from seed ${seed}`;
    output.print(heading, "", ...tableLines(table), "", ...notes);
  }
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
  const round = (value: number): number => Math.round(value * 100) / 100 || 0;
  const { bot, games, faults, wins, draws, losses, steps } = standing;
  const { name, version } = entrants[bot];
  const [value, low, high] = (["value", "low", "high"] as const).map((end) =>
    round((rating ?? UNRATED)[end])
  );
  const own: Record<string, number> = seats === 1
    ? { mean: value, low, high, meanSteps: round(steps.mean) }
    : { wins, draws, losses, elo: value, low, high };
  return { bot: name, ...version && { version }, games, faults, ...own };
}

export function tableJson(table: Table): object {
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

export function tableLines({ plan, rows }: Table, width: number = LINE_WIDTH): string[] {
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
        drawInterval(rating, from, to),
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
  const figures = tabulate([head, ...cells], "rrlrrr");
  const room = Math.max(MIN_LABEL_WIDTH, width - textWidth(figures[0]) - 2);
  const names = rows.map(({ standing }) => versionName(plan.entrants[standing.bot]));
  const cutNames = names.map((name) => shortenStart(name, room));
  const labels = ["BOT", ...new Set(cutNames).size < new Set(names).size ? names : cutNames];
  return tabulate(labels.map((label, row) => [label, figures[row]]), "ll").map((line) =>
    line.trimEnd()
  );
}

function drawInterval({ value, low, high }: Estimate, from: number, to: number): string {
  const column = (at: number): number =>
    Math.round((BAR_WIDTH - 1) * (at - from) / (to - from || 1));
  return Array.from({ length: BAR_WIDTH }, (_, x) => {
    return x === column(value) ? "●" : x >= column(low) && x <= column(high) ? "━" : "·";
  }).join("");
}
