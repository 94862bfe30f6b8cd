import { repeatCommand } from "../../app/play/fault_report.ts";
import { Histogram } from "../../arena/histogram.ts";
import { meanInterval } from "../../arena/intervals.ts";
import type { Played } from "../../arena/schedule.ts";
import { Standing } from "../../arena/standing.ts";
import { counted } from "../../core/wording.ts";
import { cutNames } from "../../tui/short_names.ts";
import {
  columns,
  describeGame,
  describeMisses,
  figure,
  msAMove,
  withInterval,
  withSeatInParty,
} from "./figures.ts";
import type { RunReporter } from "./run_reporter.ts";

const BARS = 10;
const BAR_WIDTH = 40;
const LABEL_WIDTH = 22;

/** Sums up many games of the same bots for `auto`. It keeps counts, and no list of the games. */
export class RunSummary {
  readonly standings: Standing[];
  readonly #reporter: RunReporter;
  readonly #scores = new Histogram(BARS);
  readonly #steps = new Histogram(BARS);
  readonly #ends = new Map<string, number>();
  #first: Played | null = null;
  #worst: Played | null = null;

  constructor(reporter: RunReporter, seats: number) {
    this.#reporter = reporter;
    this.standings = Array.from({ length: seats }, (_, seat) => new Standing(seat));
  }

  add(played: Played): void {
    const { scores: [score], steps, end } = played.result;
    this.standings.forEach((standing, seat) => standing.add(played, seat));
    this.#scores.add(score);
    this.#steps.add(steps);
    this.#ends.set(end, (this.#ends.get(end) ?? 0) + 1);
    this.#first ??= played;
    const worst = this.#worst?.result;
    if (worst === undefined || (score - worst.scores[0] || worst.steps - steps) < 0) {
      this.#worst = played;
    }
  }

  /** Returns a warning for each server that has missed moves. */
  misses(): string[] {
    const bots = this.#first === null ? [] : this.#reporter.names(this.#first);
    return bots.flatMap((_, seat) =>
      describeMisses(withSeatInParty(bots, seat), this.standings[seat].thinkingTime)
    );
  }

  lines(): string[] {
    if (this.#first === null || this.#worst === null) return [];
    const [bots, { seed }] = [this.#reporter.names(this.#first), this.#first];
    const [{ games, score, steps, wins, draws, losses }] = this.standings;
    const ends = [...this.#ends].sort((a, b) => b[1] - a[1]).map(([end, count]) =>
      `${end} ${count}`
    );
    const times = this.standings.map(({ thinkingTime }) =>
      `${msAMove(thinkingTime)} ms, slowest ${Math.ceil(thinkingTime.slowestMs)} ms`
    );
    const lengths = [["mean steps", withInterval(meanInterval(steps))], [
      "ended by",
      ends.join(", "),
    ]];
    if (bots.length > 2) {
      const heading = `A party of ${bots.length}: ${counted(games, "game")} from seed ${seed}`;
      return [heading, ...indented(lengths, "ll"), "", ...partyTable(bots, this.standings)];
    }
    const facts = indented([
      bots.length === 1
        ? ["mean score", withInterval(meanInterval(score))]
        : ["won-drawn-lost", `${wins}-${draws}-${losses}`],
      ...lengths,
      ["time a move", times.join("; ")],
    ], "ll");
    const heading = `${bots.join(" against ")}: ${counted(games, "game")} from seed ${seed}`;
    if (bots.length > 1) return [heading, ...facts];
    // If every score is the same, the histogram shows the steps, which alone tell the games apart.
    const bars = score.varies ? drawBars("score", this.#scores) : drawBars("steps", this.#steps);
    return [
      heading,
      ...facts,
      "",
      ...bars,
      "",
      `The worst was ${describeGame(bots, this.#worst.seed, this.#worst.result)}`,
      `  Watch it with: ${repeatCommand(this.#reporter.recipe(this.#worst))}`,
    ];
  }
}

function indented(rows: string[][], alignments: string): string[] {
  return columns(rows, alignments, "  ");
}

/** Makes a table with a row for each seat, the best mean place first. */
function partyTable(bots: readonly string[], standings: readonly Standing[]): string[] {
  const labels = cutNames(bots, LABEL_WIDTH);
  const rows = standings.toSorted((a, b) => a.rank.mean - b.rank.mean).map((standing) => {
    const { bot: seat, rank, wins, draws, losses, score, faults, thinkingTime } = standing;
    return [
      `${seat}`,
      labels[seat],
      figure(rank.mean + 1),
      `${wins}-${draws}-${losses}`,
      figure(score.mean),
      `${faults}`,
      msAMove(thinkingTime),
    ];
  });
  const head = ["SEAT", "BOT", "PLACE", "W-D-L", "SCORE", "FAULTS", "MS/MOVE"];
  return indented([head, ...rows], "rlrrrrr");
}

function drawBars(measure: string, { bars }: Histogram): string[] {
  const tallest = Math.max(...bars.map(({ count }) => count));
  const rows = bars.map(({ from, to, count }) => [
    from === to ? `${from}` : `${from}-${to}`,
    `${count}`,
    "█".repeat(Math.ceil(BAR_WIDTH * count / tallest)),
  ]);
  return indented([[measure, "games"], ...rows], "rrl");
}
