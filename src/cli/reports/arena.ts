import { type Estimate, sum } from "../../arena/elo.ts";
import { SPRT_ELO, type Verdict } from "../../arena/sprt.ts";
import { FEWEST_SAMPLES, type Tournament } from "../../arena/tournament.ts";
import { cutStart, tabulate } from "../../tui/text.ts";
import { figure, msAMove, signed, withInterval } from "./figures.ts";

const BAR_WIDTH = 15;
const LABEL_WIDTH = 22;

/** A tournament as far as it has been played. */
export interface Standings {
  tournament: Tournament;
  labels: readonly string[];
  solo: boolean;
  /** The sequential test's word, which then stands in place of the interval's. */
  sprt: Verdict | null;
}

export function tableJson({ tournament, labels, solo }: Standings): object[] {
  const round = (value: number): number => Math.round(value * 100) / 100 || 0;
  return tournament.table().map(({ standing, rating }) => {
    const { bot, games, faults, wins, draws, losses, steps } = standing;
    const [value, low, high] = [rating.value, rating.low, rating.high].map(round);
    const own = solo
      ? { mean: value, low, high, meanSteps: round(steps.mean) }
      : { wins, draws, losses, elo: value, low, high };
    return { bot: labels[bot], games, faults, ...own };
  });
}

export function tableLines({ tournament, labels, solo }: Standings): string[] {
  const table = tournament.table();
  const from = Math.min(...table.map(({ rating }) => rating.low));
  const to = Math.max(...table.map(({ rating }) => rating.high));
  const show = solo ? figure : signed;
  const rows = table.map(({ standing, rating }) => {
    const { bot, games, wins, draws, losses, steps, faults, thinkingTime } = standing;
    const label = cutStart(labels[bot], LABEL_WIDTH);
    if (games === 0) return [label, "", "not played"];
    return [
      label,
      show(rating.value),
      `${show(rating.low)} to ${show(rating.high)}`,
      drawInterval(rating, from, to),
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
  return tabulate([head, ...rows], "lrrlrrr").map((line) => line.trimEnd());
}

function drawInterval({ value, low, high }: Estimate, from: number, to: number): string {
  const column = (at: number): number =>
    Math.round((BAR_WIDTH - 1) * (at - from) / (to - from || 1));
  return Array.from({ length: BAR_WIDTH }, (_, x) => {
    return x === column(value) ? "●" : x >= column(low) && x <= column(high) ? "━" : "·";
  }).join("");
}

/** Of two bots, the first that was named against the second; of more, the best against the next. */
export function verdictOf(standings: Standings): { bots: [number, number]; verdict: Verdict } {
  const { tournament, labels, sprt } = standings;
  const [first, second] = labels.length === 2
    ? [0, 1]
    : tournament.table().map(({ standing }) => standing.bot);
  return {
    bots: [first, second],
    verdict: sprt ?? tournament.compare(first, second)?.verdict ?? "unknown",
  };
}

export function verdictLines(standings: Standings): string[] {
  const { bots, verdict } = verdictOf(standings);
  const [first, second] = bots.map((bot) => standings.labels[bot]);
  const sentence = {
    better: `${first} is better than ${second}.`,
    worse: `${first} is worse than ${second}.`,
    level: `${first} is level with ${second}: neither leads by ${SPRT_ELO} Elo.`,
    unknown: `It is not known yet whether ${first} is better than ${second}; play more --games.`,
  }[verdict];
  const comparison = standings.tournament.compare(...bots);
  const pairs = standings.tournament.counts(...bots);
  if (comparison === null || sum(pairs) < FEWEST_SAMPLES) {
    return [sentence, `  With under ${FEWEST_SAMPLES} seeds, the intervals cannot be trusted.`];
  }
  const { measure, lead } = comparison;
  if (measure === "Elo" && pairs.slice(0, 4).every((count) => count === 0)) {
    return [
      sentence,
      `  It won every game between them: a lead of at least ${signed(lead.low)} Elo.`,
    ];
  }
  if (measure === "Elo" && pairs.slice(1).every((count) => count === 0)) {
    return [
      sentence,
      `  It lost every game between them: a lead of at most ${signed(lead.high)} Elo.`,
    ];
  }
  const show = measure === "Elo"
    ? signed
    : (value: number): string => (value > 0 ? "+" : "") + figure(value);
  const how = {
    Elo: "Elo between them",
    score: "score, seed for seed",
    steps: "steps, at equal scores",
  };
  return [sentence, `  The difference in ${how[measure]}: ${withInterval(lead, show)}`];
}
