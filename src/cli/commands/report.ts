import type { Command } from "@commander-js/extra-typings";
import { Contest } from "../../arena/contest.ts";
import { mergePlans } from "../../arena/merge_plans.ts";
import { Refusal } from "../../core/refusal.ts";
import { whyIncomparable } from "../../formats/conditions.ts";
import { describeRefused, type Plan, type StoredGame } from "../../formats/results.ts";
import { userPath } from "../../platform/paths.ts";
import { readResults } from "../../store/results.ts";
import { checkSiteFolder } from "../../web/site/write_site.ts";
import { commandContext, type CommandFlags } from "../context.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { publishContest, type PublishFlags } from "../reports/contest.ts";
import { Output } from "../reports/output.ts";

export function addReport(parent: Command): void {
  parent.command("report").description("merge results files, and print their table")
    .argument("<RESULTS...>", "files that `arena --results` has written")
    .addOption(FLAGS.report).addOption(FLAGS.csv).addOption(FLAGS.json).addOption(FLAGS.gameFile)
    .addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", examples("report part-*.jsonl --report site"))
    .action((files, flags) => report(files, flags));
}

async function report(files: readonly string[], flags: CommandFlags & PublishFlags): Promise<void> {
  const { output } = commandContext(flags);
  if (flags.report !== undefined) checkSiteFolder(userPath(flags.report));
  const { plans, games } = readAll(files, output);
  const contest = Contest.merged(mergePlans(plans), games, flags.report !== undefined);
  output.warn(...contest.plan.refused.map(describeRefused));
  await publishContest(contest, output, flags);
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
