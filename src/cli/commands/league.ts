import type { Command } from "@commander-js/extra-typings";
import { FLAGS, gameCount, portNumber, seatCount } from "../flags.ts";
import { optionsHelp } from "../game_help.ts";
import { examples, GROUP } from "../help.ts";
import type { Finish } from "../status.ts";
import { runLeague } from "./league_run.ts";

export function addLeague(parent: Command, finish: Finish): void {
  parent.command("league").description("rate every version of the bots in a folder, all term")
    .argument("<FOLDER>", "where the entries are saved")
    .argument("[BOT...]", "fixed yardsticks, such as greedy")
    .optionsGroup(GROUP.output)
    .requiredOption("--out <DIR>", "holds all that the league knows, and its site")
    .addOption(FLAGS.csv).addOption(FLAGS.json)
    .optionsGroup(GROUP.games)
    .addOption(FLAGS.game).addOption(FLAGS.set).addOption(FLAGS.seed)
    .option("--seats <N>", "games of N bots; 1 rates them by their scores", seatCount)
    .option("--games <N>", "play N more games and stop (default: play until stopped)", gameCount)
    .addOption(FLAGS.moveMs).addOption(FLAGS.bankMs).addOption(FLAGS.startMs).addOption(FLAGS.jobs)
    .optionsGroup(GROUP.network)
    .option("--port <N>", "also serve the site; 0 is any free port", portNumber)
    .addOption(FLAGS.listen)
    .addOption(FLAGS.unsandboxed).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", optionsHelp)
    .addHelpText(
      "after",
      examples(
        "league class greedy --out term --port 8080",
        "league class --out term --games 5000 --csv grades.csv",
      ),
    )
    .action(async (folder, yardsticks, flags) =>
      finish(await runLeague(folder, yardsticks, flags))
    );
}
