import type { Estimate } from "../../arena/elo.ts";
import type { Table } from "../../arena/table.ts";
import { counted } from "../../core/wording.ts";
import { shortenStart, tabulate } from "../../tui/text.ts";
import { describeMisses, figure, msAMove, signed } from "./figures.ts";
import type { Output } from "./output.ts";
import { verdictLines } from "./verdict.ts";

const BAR_WIDTH = 15;
const LABEL_WIDTH = 22;
const UNRATED: Estimate = { value: 0, low: 0, high: 0 };

export function printTable(table: Table, output: Output, asJson: boolean): void {
  const { plan: { game, seed, entrants }, played, planned, rows } = table;
  const extent = played < planned
    ? `a partial table, of ${played} out of ${counted(planned, "game")}`
    : `${counted(played, "game")} in all`;
  if (asJson) output.printJson(tableJson(table));
  else {
    const heading = `${game}: ${extent}, from seed ${seed}`;
    output.print(heading, "", ...tableLines(table), "", ...verdictLines(table));
  }
  output.warn(
    ...rows.flatMap(({ standing: { bot, thinkingTime } }) =>
      describeMisses(entrants[bot].name, thinkingTime)
    ),
  );
}

export function tableJson(table: Table): object {
  const { plan: { entrants, seats, refused, copies }, played, planned, rows, compared, verdict } =
    table;
  const round = (value: number): number => Math.round(value * 100) / 100 || 0;
  const [bot, against] = compared.map((bot) => entrants[bot].name);
  return {
    table: rows.map(({ standing, rating }) => {
      const { bot, games, faults, wins, draws, losses, steps } = standing;
      const [value, low, high] = (["value", "low", "high"] as const)
        .map((end) => round((rating ?? UNRATED)[end]));
      const own = seats === 1
        ? { mean: value, low, high, meanSteps: round(steps.mean) }
        : { wins, draws, losses, elo: value, low, high };
      return { bot: entrants[bot].name, games, faults, ...own };
    }),
    verdict: { bot, against, is: verdict },
    partial: played < planned ? { played, planned } : undefined,
    refused: refused.length > 0
      ? refused.map(({ name, reason }) => ({ bot: name, reason }))
      : undefined,
    unplayed: table.unplayed.length > 0 ? table.unplayed : undefined,
    copies: copies.length > 0 ? copies : undefined,
  };
}

function tableLines({ plan, rows }: Table): string[] {
  const solo = plan.seats === 1;
  const ends = rows.flatMap(({ rating }) => rating === null ? [] : [rating.low, rating.high]);
  const [from, to] = [Math.min(...ends), Math.max(...ends)];
  const show = solo ? figure : signed;
  const names = plan.entrants.map(({ name }) => name);
  const cutNames = names.map((name) => shortenStart(name, LABEL_WIDTH));
  const labels = new Set(cutNames).size < new Set(names).size ? names : cutNames;
  const cells = rows.map(({ standing, rating }) => {
    const { bot, games, wins, draws, losses, steps, faults, thinkingTime } = standing;
    const label = labels[bot];
    if (games === 0) return [label, "", "not played"];
    return [
      label,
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
    "BOT",
    solo ? "SCORE" : "ELO",
    "95% INTERVAL",
    "",
    solo ? "STEPS" : "W-D-L",
    "FAULTS",
    "MS/MOVE",
  ];
  return tabulate([head, ...cells], "lrrlrrr").map((line) => line.trimEnd());
}

function drawInterval({ value, low, high }: Estimate, from: number, to: number): string {
  const column = (at: number): number =>
    Math.round((BAR_WIDTH - 1) * (at - from) / (to - from || 1));
  return Array.from({ length: BAR_WIDTH }, (_, x) => {
    return x === column(value) ? "●" : x >= column(low) && x <= column(high) ? "━" : "·";
  }).join("");
}
