/** `review` of many games: a summary of a bot's losses, lines of JSON, or saved positions. */

import { basename, extname } from "node:path";
import { reasonOf, UsageError } from "../../core/refusal.ts";
import { alternatives, counted, quote } from "../../core/wording.ts";
import type { Seat } from "../../engine/outcome.ts";
import type { Recording } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { commandPrefix, displayPath, shellWord, userPath } from "../../platform/paths.ts";
import { noJudgeMessage } from "../../review/judges.ts";
import { byLoss, emptyReview, type Moment } from "../../review/moments.ts";
import { Reviewer } from "../../review/reviewer.ts";
import { endingFor, hasLost, seatsOf } from "../../review/seats.ts";
import { addPosition } from "../../store/positions.ts";
import { readReplay } from "../../store/replays.ts";
import type { CommandContext, CommandFlags } from "../context.ts";
import { chooseSeat, stateAt } from "../replay_step.ts";
import { describeLosses, type Loss } from "../reports/review.ts";
import { STATUS } from "../status.ts";

export interface ReviewManyFlags extends CommandFlags {
  seat?: number;
  with?: string;
  bot?: string;
  save?: string;
}

const MOST_NAMES_SUGGESTED = 8;

/** Returns the exit status. An unreadable file is skipped, and fails the command at its end. */
export async function reviewMany(
  paths: readonly string[],
  reviewer: Reviewer,
  { flags, output }: CommandContext<ReviewManyFlags>,
): Promise<number> {
  const [losses, names, unjudged] = [[] as Loss[], new Set<string>(), new Set<Game>()];
  let [games, seatsHeld, saved, unread, isAlone] = [0, 0, 0, 0, true];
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
    seatsHeld += own.length;
    isAlone &&= recording.seats.length === 1;
    const isSummary = flags.bot !== undefined && !flags.json;
    const seats = isSummary ? own.filter((seat) => hasLost(recording, seat)) : own;
    const moments: Moment[] = [];
    if (flags.with === undefined && game.review.judge === null) unjudged.add(game);
    for (const seat of unjudged.has(game) ? [] : seats) {
      moments.push(...(await reviewer.fill(emptyReview(seat), recording)).moments);
    }
    const [worst] = moments.sort(byLoss);
    output.printJson({ file, game: game.id, moments: moments.map(momentJson) });
    for (const seat of isSummary ? seats : []) {
      const worst = moments.find((moment) => moment.seat === seat);
      losses.push({ file, ending: endingFor(recording, seat), worst });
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
  if (flags.bot !== undefined && games > 0) {
    output.print(...describeLosses(flags.bot, { games, seatsHeld, isAlone }, losses));
  }
  if (flags.save !== undefined) output.print(savedNote(saved, flags));
  return unread > 0 ? STATUS.failed : STATUS.done;
}

function seatsToReview(recording: Recording<Game>, { bot, seat }: ReviewManyFlags): Seat[] {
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

function savedNote(count: number, { save = "", bot = "BOT" }: ReviewManyFlags): string {
  if (count === 0) return "There was no mistake to save as a position.";
  const command = `${commandPrefix()} bot test ${shellWord(bot)} ${shellWord(save)}`;
  return `Saved ${counted(count, "position")}. Test against them: ${command}`;
}
