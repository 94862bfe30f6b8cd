import type { Command } from "@commander-js/extra-typings";
import { hasTerminal, openArcade } from "../../app/mod.ts";
import { reviewReplay } from "../../app/replay/viewer.ts";
import { findTypedBot } from "../../bots/lineup.ts";
import { UsageError } from "../../core/refusal.ts";
import { distinctNames, NAME_LENGTH } from "../../formats/names.ts";
import { isFolder } from "../../platform/files.ts";
import { displayPath, userPath } from "../../platform/paths.ts";
import { bundledJudge } from "../../review/judges.ts";
import { emptyReview } from "../../review/moments.ts";
import { type JudgeFinder, Reviewer } from "../../review/reviewer.ts";
import { seatToReview } from "../../review/seats.ts";
import { readReplay } from "../../store/replays.ts";
import { type CommandContext, commandContext } from "../context.ts";
import { FLAGS, wholeNumber } from "../flags.ts";
import { examples } from "../help.ts";
import { jsonFilesIn } from "../input_files.ts";
import { commandLoader } from "../loader.ts";
import { chooseSeat, stateAt } from "../replay_step.ts";
import { describeReview } from "../reports/review.ts";
import { type Finish, STATUS } from "../status.ts";
import { reviewMany, type ReviewManyFlags } from "./review_many.ts";

interface ReviewFlags extends ReviewManyFlags {
  html?: string;
}

export function addReview(parent: Command, finish: Finish): void {
  parent.command("review").description("find the moves that lost a game, or a bot's games")
    .argument("<FILE...>", "a replay or a Battlesnake log, or a folder of them")
    .option("--with <BOT>", "a bot with judge(), in place of the game's own judge")
    .optionsGroup("One game:")
    .option("--seat <S>", "whose play, from 0 (default: who lost)", wholeNumber(0, 99))
    .option("--html <OUT>", "write one web page that plays it, with the review")
    .optionsGroup("A bot's games:")
    .option("--bot <NAME>", "count how its losses ended, and list its worst moments")
    .option("--save <DIR>", "write each game's worst moment as a position, for bot test")
    .addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addOption(FLAGS.league)
    .addHelpText(
      "after",
      examples(
        "review lost.json",
        "review games --bot mine --save positions",
        "review games --json",
      ),
    )
    .action(async (typed, flags) => finish(await review(typed, flags)));
}

async function review(typed: string[], flags: ReviewFlags): Promise<number> {
  if (flags.bot !== undefined && flags.seat !== undefined) {
    throw new UsageError("--bot and --seat both say whose play to review; give one");
  }
  const isOneGame = typed.length === 1 && !isFolder(userPath(typed[0]));
  const isReport = flags.json || flags.bot !== undefined || flags.save !== undefined;
  if (flags.html !== undefined && (!isOneGame || isReport)) {
    throw new UsageError("--html takes one game, without --json, --bot or --save");
  }
  const context = commandContext(flags);
  using reviewer = new Reviewer(commandLoader(context), judgeFinder(context));
  if (isOneGame && !isReport) {
    await reviewOne(userPath(typed[0]), reviewer, context);
    return STATUS.done;
  }
  const paths = jsonFilesIn(typed, "replay");
  if (isReport) return await reviewMany(paths, reviewer, context);
  throw new UsageError("several games need --bot NAME for a summary, or --json for a line each");
}

function judgeFinder(context: CommandContext<ReviewFlags>): JudgeFinder {
  const label = context.flags.with;
  if (label === undefined) return bundledJudge;
  return async (game) => {
    using loader = commandLoader(context);
    return await findTypedBot(label, game, loader);
  };
}

async function reviewOne(
  path: string,
  reviewer: Reviewer,
  context: CommandContext<ReviewFlags>,
): Promise<void> {
  const { flags, options, output } = context;
  const recording = readReplay(path);
  const seat = chooseSeat(stateAt(recording), flags.seat ?? seatToReview(recording));
  if (flags.html === undefined && hasTerminal()) {
    // A judge that is missing or broken is a mistake in the command, and is refused before the screen.
    if (flags.with !== undefined || recording.game.review.judge === null) {
      await reviewer.prepare(recording.game);
    }
    const findJudge = judgeFinder(context);
    return await openArcade(
      options,
      (arcade) => reviewReplay(arcade, recording, { path, seat, findJudge }),
    );
  }
  const review = await reviewer.fill(emptyReview(seat), recording);
  const names = distinctNames(recording.game, recording.seats.map(({ name }) => name), NAME_LENGTH);
  output.print(...describeReview(review, names[seat]));
  if (flags.html === undefined) return;
  const reviews = [review];
  for (const other of flags.seat === undefined ? recording.seats.keys() : []) {
    if (other !== seat) reviews.push(await reviewer.fill(emptyReview(other), recording));
  }
  const { writeReplayPage } = await import("../../web/write_replay.ts");
  const step = review.moments[0]?.step ?? recording.result.steps;
  await writeReplayPage(userPath(flags.html), recording, step, reviews);
  output.print(`Wrote ${displayPath(userPath(flags.html))}. Open it in a browser.`);
}
