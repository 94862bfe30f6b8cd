import type { Command } from "@commander-js/extra-typings";
import { withContext } from "../../core/refusal.ts";
import { displayPath, userPath } from "../../platform/paths.ts";
import { commandContext, type CommandFlags } from "../context.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { columns } from "../reports/figures.ts";
import { examine } from "../reports/file_facts.ts";

export function addInspect(parent: Command): void {
  parent.command("inspect").description("check a file and say what it holds")
    .argument(
      "<FILE>",
      "a save, replay, config, ranking, records, progress, position, level or exchange file, or a Battlesnake log",
    )
    .addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", examples("inspect config.json", "inspect lost.json --json"))
    .action((file, flags) => inspect(file, flags));
}

function inspect(
  file: string,
  flags: CommandFlags,
): void {
  const { output } = commandContext(flags);
  const path = userPath(file);
  const { warnings = [], ...facts } = withContext(displayPath(path), () => examine(path));
  if (output.isJson) return output.printJson({ ...facts, warnings });
  const rows = Object.entries(facts).map(([key, value]) => {
    return [key, typeof value === "string" ? value : JSON.stringify(value)];
  });
  output.print(...columns(rows, "ll"));
  output.warn(...warnings.map((warning) => `warning: ${warning}`));
}
