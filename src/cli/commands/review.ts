import type { Command } from "@commander-js/extra-typings";
import { basename, extname } from "node:path";
import { hasTerminal, openArcade } from "../../app/mod.ts";
import { reviewReplay } from "../../app/replay/viewer.ts";
import { entryOf } from "../../bots/entries.ts";
import { findBots } from "../../bots/lineup.ts";
import { reasonOf, UsageError } from "../../core/refusal.ts";
import { alternatives, counted, quote } from "../../core/wording.ts";
import type { Seat } from "../../engine/outcome.ts";
import type { Recording } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { isFolder } from "../../platform/files.ts";
import { commandPrefix, displayPath, shellWord, userPath } from "../../platform/paths.ts";
import { bundledJudge, noJudgeMessage } from "../../review/judges.ts";
import { byLoss, emptyReview, type Moment } from "../../review/moments.ts";
import { type JudgeFinder, Reviewer } from "../../review/reviewer.ts";
import { endingFor, hasLost, seatsOf, seatToReview } from "../../review/seats.ts";
import { addPosition } from "../../store/positions.ts";
import { readReplay } from "../../store/replays.ts";
import { type ArcadeFlags, arcadeOptions } from "../arcade_options.ts";
import { FLAGS, integer } from "../flags.ts";
import { examples } from "../help.ts";
import { jsonFilesIn } from "../input_files.ts";
import { commandLoader } from "../loader.ts";
import { chooseSeat, stateAt } from "../replay_step.ts";
import { Output } from "../reports/output.ts";
import { describeLosses, describeReview, type Loss } from "../reports/review.ts";
import { type Finish, STATUS } from "../status.ts";

interface ReviewFlags extends ArcadeFlags {
  seat?: number;
  with?: string;
  bot?: string;
  save?: string;
  html?: string;
  json?: boolean;
}

const MOST_NAMES_SUGGESTED = 8;

export function addReview(parent: Command, finish: Finish): void {
  parent.command("review").description("find the moves that lost a game, or a bot's games")
    .argument("<FILE...>", "a replay or a Battlesnake log, or a folder of them")
    .option("--with <BOT>", "a bot with judge(), in place of the game's own judge")
    .optionsGroup("One game:")
    .option("--seat <S>", "whose play, from 0 (default: who lost)", integer(0, 99))
    .option("--html <OUT>", "write one web page that plays it, with the review")
    .optionsGroup("A bot's games:")
    .option("--bot <NAME>", "count how its losses ended, and list its worst moments")
    .option("--save <DIR>", "write each game's worst moment as a position, for bot test")
    .addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves).addOption(FLAGS.ascii)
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
  if (isOneGame && !isReport) return await reviewOne(userPath(typed[0]), flags);
  const paths = jsonFilesIn(typed, "replay");
  if (isReport) return await reviewMany(paths, flags);
  throw new UsageError("several games need --bot NAME for a summary, or --json for a line each");
}

function judgeFinder(flags: ReviewFlags): JudgeFinder {
  const label = flags.with;
  if (label === undefined) return bundledJudge;
  return async (game) => {
    using loader = commandLoader(arcadeOptions(flags));
    return (await findBots([entryOf(label)], game, loader))[0];
  };
}

async function reviewOne(path: string, flags: ReviewFlags): Promise<number> {
  const recording = readReplay(path);
  const seat = chooseSeat(stateAt(recording), flags.seat ?? seatToReview(recording));
  const options = arcadeOptions(flags);
  const output = new Output(options.config.ascii);
  const findJudge = judgeFinder(flags);
  using reviewer = new Reviewer(commandLoader(options), findJudge);
  if (flags.html === undefined && hasTerminal()) {
    // A judge that is missing or broken is a mistake in the command, and is refused before the screen.
    if (flags.with !== undefined || recording.game.review.judge === null) {
      await reviewer.prepare(recording.game);
    }
    await openArcade(
      options,
      (arcade) => reviewReplay(arcade, recording, { path, seat, findJudge }),
    );
    return STATUS.done;
  }
  const review = await reviewer.fill(emptyReview(seat), recording);
  output.print(...describeReview(review, recording.seats[seat]));
  if (flags.html === undefined) return STATUS.done;
  const reviews = [review];
  for (const other of flags.seat === undefined ? recording.seats.keys() : []) {
    if (other !== seat) reviews.push(await reviewer.fill(emptyReview(other), recording));
  }
  const { writeReplayPage } = await import("../../web/write_replay.ts");
  const step = review.moments[0]?.step ?? recording.result.steps;
  await writeReplayPage(userPath(flags.html), recording, step, reviews);
  output.print(`Wrote ${displayPath(userPath(flags.html))}. Open it in a browser.`);
  return STATUS.done;
}

/** A file that cannot be read is reported and passed over, and makes the command fail at its end. */
async function reviewMany(paths: readonly string[], flags: ReviewFlags): Promise<number> {
  const options = arcadeOptions(flags);
  const output = new Output(options.config.ascii);
  using reviewer = new Reviewer(commandLoader(options), judgeFinder(flags));
  const [losses, names, unjudged] = [[] as Loss[], new Set<string>(), new Set<Game>()];
  let [games, saved, unread, isAlone] = [0, 0, 0, true];
  for (const [index, path] of paths.entries()) {
    output.progress(index + 1, paths.length);
    let recording: Recording<Game>;
    try {
      recording = readReplay(path);
    } catch (error) {
      if (paths.length === 1) throw error;
      output.warn(`Left out ${reasonOf(error)}`);
      unread++;
      continue;
    }
    const { game } = recording;
    const file = displayPath(path);
    for (const { name } of recording.seats) names.add(name);
    const own = seatsToReview(recording, flags);
    if (own.length === 0) continue;
    games++;
    isAlone &&= recording.seats.length === 1;
    const isSummary = flags.bot !== undefined && !flags.json;
    const seats = isSummary ? own.filter((seat) => hasLost(recording, seat)) : own;
    const moments: Moment[] = [];
    if (flags.with === undefined && game.review.judge === null) unjudged.add(game);
    for (const seat of unjudged.has(game) ? [] : seats) {
      moments.push(...(await reviewer.fill(emptyReview(seat), recording)).moments);
    }
    const [worst] = moments.sort(byLoss);
    if (flags.json) output.printJson({ file, game: game.id, moments: moments.map(momentJson) });
    else if (seats.length > 0) {
      losses.push({ file, ending: endingFor(recording, worst?.seat ?? seats[0]), worst });
    }
    if (flags.save !== undefined && worst !== undefined && worst.bad.length > 0) {
      await savePosition(userPath(flags.save), path, recording, worst);
      saved++;
    }
  }
  output.warn(...[...unjudged].map(noJudgeMessage));
  if (games === 0 && names.size > 0) {
    const suggested = alternatives([...names].slice(0, MOST_NAMES_SUGGESTED));
    throw new UsageError(`${quote(flags.bot)} played none of these games; try ${suggested}`);
  }
  if (flags.bot !== undefined && !flags.json && games > 0) {
    output.print(...describeLosses(flags.bot, games, losses, isAlone));
  }
  if (flags.save !== undefined && !flags.json) output.print(savedNote(saved, flags));
  return unread > 0 ? STATUS.failed : STATUS.done;
}

function seatsToReview(recording: Recording<Game>, { bot, seat }: ReviewFlags): Seat[] {
  if (bot !== undefined) return seatsOf(recording, bot);
  return seat === undefined ? [...recording.seats.keys()] : [chooseSeat(stateAt(recording), seat)];
}

function momentJson({ seat, step, played, best, loss }: Moment): unknown {
  return { seat, step, played, best, loss };
}

async function savePosition(
  folder: string,
  replayPath: string,
  recording: Recording<Game>,
  { seat, step, bad, sentence }: Moment,
): Promise<void> {
  const view = stateAt(recording, step).view(seat);
  const stem = `${basename(replayPath, extname(replayPath))}-step-${step}`;
  await addPosition(folder, stem, { game: recording.game, seat, view, bad, note: sentence });
}

function savedNote(count: number, { save = "", bot = "BOT" }: ReviewFlags): string {
  if (count === 0) return "There was no mistake to save as a position.";
  const command = `${commandPrefix()} bot test ${shellWord(bot)} ${shellWord(save)}`;
  return `Saved ${counted(count, "position")}. Test against them: ${command}`;
}
