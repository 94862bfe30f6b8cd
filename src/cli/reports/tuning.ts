/** What `tune` prints: each parameter's path as it goes, and then the setting to use. */

import { describeFault } from "../../app/play/fault_report.ts";
import type { FaultReport } from "../../engine/result.ts";
import type { Tuning } from "../../formats/tuning.ts";
import { shellWord } from "../../platform/paths.ts";
import { isTerminal } from "../../platform/process.ts";
import { tabulate } from "../../tui/text.ts";
import { valuesAt, withParams } from "../../tuning/ranges.ts";
import { bestPoint } from "../../tuning/spsa.ts";
import { gainOf, gamesPlayed } from "../../tuning/tuner.ts";
import { figure, hundredths, signed, withInterval } from "./figures.ts";
import type { Output } from "./output.ts";

const LEVELS = "▁▂▃▄▅▆▇█";
const PATH_WIDTH = 40;
const FAULTS_TOLD = 5;
/** Without a terminal, a run has this many parts, and the paths are written between them. */
const LOGGED_PARTS = 4;
/** A result this near an end of its range, as a share of it, may lie beyond it. */
const NEAR_END = 0.1;

export class TuningReport {
  readonly #label: string;
  readonly #output: Output;

  #faults = 0;
  #loggedPart = 0;

  /** `label` is the bot with its defaults. */
  constructor(label: string, output: Output) {
    this.#label = label;
    this.#output = output;
  }

  get hasFaults(): boolean {
    return this.#faults > 0;
  }

  fault(bot: string, seed: number, fault: FaultReport): void {
    if (++this.#faults <= FAULTS_TOLD) this.#output.warn(describeFault(bot, seed, fault));
  }

  progress(tuning: Tuning): void {
    const { games, ranges, path, trials } = tuning;
    const [played, params] = [gamesPlayed(tuning), valuesAt(ranges, bestPoint(path))];
    if (this.#output.isJson) return this.#output.printJson({ games: played, params });
    const part = Math.min(LOGGED_PARTS - 1, Math.floor(LOGGED_PARTS * played / games));
    if (!isTerminal("stderr") && part === this.#loggedPart) return;
    this.#loggedPart = part;
    const stage = trials.length > 0 ? "measuring the gain on fresh seeds" : "searching";
    this.#output.showProgress(...pathLines(tuning), `${played}/${games} games, ${stage}`);
  }

  /** `isKept` is set for a run with `--results`, whose file cannot take more games. */
  result(tuning: Tuning, isKept: boolean): void {
    const { ranges, path, trials } = tuning;
    const [point, gain] = [bestPoint(path), gainOf(tuning)];
    const params = valuesAt(ranges, point);
    const bot = withParams(this.#label, params);
    if (this.#faults > FAULTS_TOLD) {
      this.#output.warn(`There were ${this.#faults} faults in all; each counted as a loss.`);
    }
    const [value, low, high] = [gain.value, gain.low, gain.high].map(hundredths);
    this.#output.printJson({ bot, params, gain: { value, low, high, measure: gain.measure } });
    const nearEnds = ranges.filter(({ isWhole, low, high }, axis) =>
      Math.abs(point[axis] - 0.5) > 0.5 - NEAR_END && !(isWhole && high - low === 1)
    );
    const interval = withInterval(gain, gain.measure === "Elo" ? signed : figure);
    const newFile = isKept ? " with a new --results file" : "";
    this.#output.print(
      ...pathLines(tuning),
      "",
      `Against the defaults on ${trials.length} fresh seeds, in ${gain.measure}: ${interval}`,
      gain.isShown
        ? `That is a gain. Use ${shellWord(bot)}`
        : `No gain is shown. Keep the defaults, or play more --games${newFile}.`,
      ...nearEnds.map(({ name }) =>
        `${name} is near an end of its range, so a wider one may do better${newFile}.`
      ),
    );
  }
}

/** A line for each parameter: its range, its path through that, and its best value so far. */
function pathLines({ ranges, path, steps }: Tuning): string[] {
  const values = valuesAt(ranges, bestPoint(path));
  const rows = ranges.map(({ name, low, high }, axis) => {
    const marks = Array.from({ length: PATH_WIDTH }, (_, x) => {
      const point = path.at(Math.round(x * steps / (PATH_WIDTH - 1)));
      return point === undefined ? "·" : LEVELS[Math.round(point[axis] * (LEVELS.length - 1))];
    });
    return [name, `${low}..${high}`, marks.join(""), `${values[name]}`];
  });
  return tabulate(rows, "lrlr");
}
