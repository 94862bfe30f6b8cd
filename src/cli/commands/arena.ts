import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import type { Shard } from "../../arena/rounds.ts";
import { UsageError } from "../../core/refusal.ts";
import { FLAGS, gameCount, seatCount } from "../flags.ts";
import { optionsHelp } from "../game_help.ts";
import { examples, GROUP } from "../help.ts";
import type { Finish } from "../status.ts";
import { holdContest } from "./arena_contest.ts";

const MAX_ELO = 1000;

export function addArena(parent: Command, finish: Finish): void {
  parent.command("arena").description("hold a contest between bots of one game")
    .argument("<BOT...>", 'names, paths, folders, URLs or "exec:COMMAND"; NAME=BOT names one')
    .optionsGroup("Who plays whom:")
    .option("--gauntlet", "the first bot meets each of the others")
    .option("--seats <N>", "games of N bots, with the seats rotated", seatCount)
    .option("--solo", "each bot plays the same seeds alone")
    .optionsGroup(GROUP.games)
    .addOption(FLAGS.game).addOption(FLAGS.set).addOption(FLAGS.seed)
    .option("--games <N>", "how many games each group of bots plays (default: 100)", gameCount)
    .option("--sprt", "stop when the better bot is known; --sprt=0,5 sets the Elo")
    .addOption(
      new Option("--sprt-elo <LOW,HIGH>").argParser(parseHypotheses).implies({ sprt: true })
        .hideHelp(),
    )
    .addOption(FLAGS.moveMs).addOption(FLAGS.bankMs).addOption(FLAGS.startMs)
    .optionsGroup("Large contests:")
    .option("--results <FILE>", "add a line a game, and play only the games that it lacks")
    .option("--unchanged", "the programs and servers are as they were, so keep their games")
    .option("--shard <K/N>", "play part K of N, from 1; `report` merges the parts", parseShard)
    .addOption(FLAGS.jobs).addOption(FLAGS.trusted)
    .addOption(FLAGS.report).addOption(FLAGS.csv).addOption(FLAGS.record).addOption(FLAGS.json)
    .addOption(FLAGS.unsandboxed).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addOption(FLAGS.league)
    .addHelpText("after", optionsHelp)
    .addHelpText(
      "after",
      examples(
        "arena mine greedy --sprt",
        'arena "mine?food=1,5,25" --trusted',
        "arena class --results class.jsonl --report site",
      ),
    )
    .action(async (bots, flags) => finish(await holdContest(bots, flags)));
}

function parseShard(text: string): Shard {
  const [part, parts] = /^(\d{1,6})\/(\d{1,6})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (part >= 1 && part <= parts) return { part, parts };
  throw new InvalidArgumentError("It must be K/N with K from 1 to N, such as 2/8.");
}

function parseHypotheses(text: string): [number, number] {
  const [low, high] = /^([+-]?[\d.]+),\s*([+-]?[\d.]+)$/.exec(text.trim())?.slice(1).map(Number) ??
    [];
  if (-MAX_ELO <= low && low < high && high <= MAX_ELO) return [low, high];
  throw new UsageError(
    `--sprt=LOW,HIGH takes two rising leads in Elo, within ${MAX_ELO}, such as --sprt=0,5`,
  );
}
