import type { Command } from "@commander-js/extra-typings";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import type { Finish } from "../status.ts";
import { reportResults } from "./report_results.ts";

export function addReport(parent: Command, finish: Finish): void {
  parent.command("report").description("merge results files, and print their table")
    .argument("<RESULTS...>", "files that `arena --results` has written")
    .addOption(FLAGS.report).addOption(FLAGS.csv).addOption(FLAGS.json).addOption(FLAGS.gameFile)
    .addOption(FLAGS.saves)
    .addOption(FLAGS.ascii)
    .addHelpText("after", examples("report part-*.jsonl --report site"))
    .action(async (files, flags) => finish(await reportResults(files, flags)));
}
