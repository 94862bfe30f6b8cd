import { type Command, Option } from "@commander-js/extra-typings";
import { FLAGS, gamesFlag, integer, repeatable } from "../flags.ts";
import { optionsHelp } from "../game_help.ts";
import { examples, GROUP } from "../help.ts";
import type { Finish } from "../status.ts";
import { tune } from "./tune_run.ts";

export function addTune(parent: Command, finish: Finish): void {
  const seats = new Option("--seats <N>", "it plays itself in games of N");
  parent.command("tune").description("find the best values of a bot's parameters")
    .argument("<BOT>", "with a range for each, as in 'mine?food=0.0..3.0&depth=1..6'")
    .optionsGroup("Whom it plays (default: itself):")
    .option("--vs <BOT>", "the bot in another seat; may be repeated", repeatable)
    .addOption(new Option("--solo", "it plays alone, for its score").conflicts(["vs", "seats"]))
    .addOption(seats.argParser(integer(1, 1000)).conflicts("vs"))
    .optionsGroup(GROUP.games)
    .addOption(FLAGS.game).addOption(FLAGS.set).addOption(FLAGS.seed)
    .addOption(gamesFlag("how many games in all (default: 4000)"))
    .addOption(FLAGS.moveMs).addOption(FLAGS.bankMs).addOption(FLAGS.startMs)
    .addOption(FLAGS.jobs).addOption(FLAGS.trusted)
    .optionsGroup(GROUP.output)
    .option("--results <FILE>", "keep the run there, so that the same command goes on")
    .addOption(FLAGS.json).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", optionsHelp)
    .addHelpText(
      "after",
      examples("tune 'mine?food=0.0..3.0&depth=1..6' --vs medium --games 10000"),
    )
    .action(async (bot, flags) => finish(await tune(bot, flags)));
}
