import type { Contest } from "../../arena/contest.ts";
import { summarise } from "../../arena/summarise.ts";
import type { RatingTable } from "../../arena/table.ts";
import { displayPath, userPath } from "../../platform/paths.ts";
import { writeSite } from "../../web/site/write_site.ts";
import { writeCsv } from "./csv.ts";
import type { Output } from "./output.ts";
import { printTable } from "./rating_table.ts";
import { verdictLines } from "./verdict.ts";

export interface PublishFlags {
  csv?: string;
  report?: string;
}

/** Prints a contest's table, writes the files of `--csv` and `--report`, and returns the table. */
export async function publishContest(
  contest: Contest,
  output: Output,
  { csv, report }: PublishFlags,
): Promise<RatingTable> {
  const table = contest.table();
  printTable(table, output);
  if (csv !== undefined) writeCsv(csv, table);
  if (report === undefined) return table;
  const verdict = verdictLines(table).map((line) => line.trim());
  const summary = summarise(contest, table, verdict);
  const index = await writeSite(userPath(report), summary, (message) => output.warn(message));
  output.warn(`Wrote ${displayPath(index)}.`);
  return table;
}
