import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import type { Shard } from "../../arena/rounds.ts";
import { FLAGS, integer } from "../flags.ts";
import { optionsHelp } from "../game_options.ts";
import { examples, ownCopy } from "../help.ts";
import type { RunFlags } from "../prepare_run.ts";
import type { Finish } from "../status.ts";

export interface ArenaFlags extends RunFlags {
  solo?: boolean;
  sprt?: boolean;
  gauntlet?: boolean;
  seats?: number;
  results?: string;
  shard?: Shard;
}

export function addArena(parent: Command, finish: Finish): void {
  const seats = new Option("--seats <N>", "games of N bots, with the seats rotated");
  parent.command("arena").description("hold a tournament between bots of one game")
    .argument("<BOT...>", "bots, or folders of bots; --games is for each pairing (default: 100)")
    .optionsGroup("Who plays whom:")
    .option("--gauntlet", "the first bot meets each of the others")
    .addOption(seats.argParser(integer(1, 1000)))
    .option("--solo", "each bot plays the same seeds alone")
    .optionsGroup("The games:")
    .addOption(ownCopy(FLAGS.game)).addOption(ownCopy(FLAGS.set)).addOption(ownCopy(FLAGS.seed))
    .addOption(ownCopy(FLAGS.games))
    .option("--sprt", "stop two bots as soon as the better one is known")
    .addOption(ownCopy(FLAGS.moveMs)).addOption(ownCopy(FLAGS.bankMs))
    .optionsGroup("Large contests:")
    .option("--results <FILE>", "add a line a game, and play only the games that it lacks")
    .option("--shard <K/N>", "play part K of N, from 1; `report` merges the parts", parseShard)
    .addOption(ownCopy(FLAGS.jobs)).addOption(ownCopy(FLAGS.trusted))
    .optionsGroup("Output:")
    .addOption(ownCopy(FLAGS.report)).addOption(ownCopy(FLAGS.record)).addOption(
      ownCopy(FLAGS.json),
    ).addOption(ownCopy(FLAGS.saves))
    .addOption(ownCopy(FLAGS.ascii))
    .addHelpText(
      "after",
      examples(
        "arena mine greedy --sprt",
        'arena "mine?food=1,5,25" --trusted',
        "arena class --results class.jsonl --report site",
      ),
    ).addHelpText("after", optionsHelp)
    .action(async (bots, flags) => {
      // The statistics package would slow the start of every other command.
      const { holdContest } = await import("./arena_contest.ts");
      finish(await holdContest(bots, flags));
    });
}

function parseShard(text: string): Shard {
  const [part, parts] = /^(\d{1,6})\/(\d{1,6})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (part >= 1 && part <= parts) return { part, parts };
  throw new InvalidArgumentError("It must be K/N with K from 1 to N, such as 2/8.");
}
