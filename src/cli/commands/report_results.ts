import { Contest } from "../../arena/contest.ts";
import { mergePlans } from "../../arena/merge_plans.ts";
import { tableOf } from "../../arena/table.ts";
import { Refusal } from "../../core/refusal.ts";
import { whyIncomparable } from "../../formats/conditions.ts";
import type { Plan, StoredGame } from "../../formats/results.ts";
import { userPath } from "../../platform/paths.ts";
import { readResults } from "../../store/results.ts";
import { checkSiteFolder } from "../../web/site/write_site.ts";
import { printTable } from "../reports/arena.ts";
import { writeReport } from "../reports/arena_site.ts";
import { writeCsv } from "../reports/csv.ts";
import { describeRefused } from "../reports/figures.ts";
import { Output } from "../reports/output.ts";
import { STATUS } from "../status.ts";

interface MergeFlags {
  report?: string;
  csv?: string;
  json?: boolean;
  ascii?: boolean;
}

export async function reportResults(files: readonly string[], flags: MergeFlags): Promise<number> {
  const output = new Output(flags.ascii);
  if (flags.report !== undefined) checkSiteFolder(userPath(flags.report));
  const { plans, games } = readAll(files, output);
  const contest = Contest.merged(mergePlans(plans), games, flags.report !== undefined);
  const table = tableOf(contest.tally, contest.schedule.gameCount);
  output.warn(...contest.plan.refused.map(describeRefused));
  printTable(table, output, flags.json ?? false);
  if (flags.csv !== undefined) writeCsv(flags.csv, table);
  if (flags.report !== undefined) await writeReport(flags.report, contest, table, output);
  return STATUS.done;
}

function readAll(files: readonly string[], output: Output): { plans: Plan[]; games: StoredGame[] } {
  const all = files.map((file) => ({ file, ...readResults(userPath(file)) }));
  const first = all.find(({ plan }) => plan !== null);
  if (first === undefined) throw new Refusal(`there are no results in ${files.join(", ")}`);
  for (const { file, plan } of all) {
    if (plan === null) output.warn(`${file} holds no results.`);
    const problem = plan && whyIncomparable(plan, first.plan!);
    if (problem !== null) throw new Refusal(`${file} does not go with ${first.file}: ${problem}`);
  }
  return { plans: all.flatMap(({ plan }) => plan ?? []), games: all.flatMap(({ games }) => games) };
}
