import type { Contest } from "../../arena/contest.ts";
import { summarise } from "../../arena/summarise.ts";
import type { RatingTable } from "../../arena/table.ts";
import { displayPath, userPath } from "../../platform/paths.ts";
import { writeSite } from "../../web/site/write_site.ts";
import type { Output } from "./output.ts";
import { verdictLines } from "./verdict.ts";

/** Writes the site for `--report DIR`. */
export async function writeReport(
  folder: string,
  contest: Contest,
  table: RatingTable,
  output: Output,
): Promise<void> {
  const verdict = verdictLines(table).map((line) => line.trim());
  const summary = summarise(contest, table, verdict);
  const index = await writeSite(userPath(folder), summary, (message) => output.warn(message));
  output.warn(`Wrote ${displayPath(index)}.`);
}
