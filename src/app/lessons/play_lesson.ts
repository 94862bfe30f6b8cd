/** Plays a bot through a lesson's games, without a screen. */

import type { BotFile } from "../../bots/bot_file.ts";
import { findBot, seatFor } from "../../bots/catalog.ts";
import { type BotLoader, BotLoadError } from "../../bots/load.ts";
import { type MatchSetup, type Recording, startMatch } from "../../engine/start_match.ts";
import { type Attempt, judge, meetsGoal, type Verdict } from "../../games/challenge.ts";
import type { Game } from "../../games/game.ts";
import { gameById } from "../../games/mod.ts";
import { isFile } from "../../platform/files.ts";
import type { Lesson } from "./lesson.ts";
import { startingFrom } from "./positions.ts";

/** The game of one seed. In `attempt`, the scores count from the starting position. */
export interface LessonGame {
  attempt: Attempt;
  recording: Recording<Game>;
}

export interface LessonResult {
  /** By seed. A fault of the bot's leaves the later seeds unplayed. */
  games: LessonGame[];
  verdict: Verdict;
  /** Why the bot could not be loaded, or null. */
  loadError: string | null;
}

/** How the game of `lesson`'s seed at `index` starts, with `files` in its seats. */
export function lessonSetup(
  lesson: Lesson,
  index: number,
  files: readonly BotFile[],
): MatchSetup<Game> {
  const game = gameById(lesson.game);
  const settings = { ...game.options.initial, ...lesson.settings };
  const setup = { game, settings, seats: files.map(seatFor) };
  const picture = lesson.pictures?.[index];
  return picture === undefined ? setup : startingFrom(picture, setup, lesson.seeds[index]);
}

/** `file`, and then the lesson's rivals. */
export function playersOf({ rivals = [], game }: Lesson, file: BotFile): BotFile[] {
  return [file, ...rivals.map((label) => findBot(label, gameById(game)))];
}

/** Plays each seed and judges the games. Once `signal` is aborted, no further game is started. */
export async function playLesson(
  lesson: Lesson,
  file: BotFile,
  loader: BotLoader,
  signal?: AbortSignal,
): Promise<LessonResult> {
  const games: LessonGame[] = [];
  let loadError: string | null = null;
  try {
    if (!isFile(file.path)) {
      throw new BotLoadError(file, "It is gone. To start a new one, open the lessons again.");
    }
    for (const index of lesson.seeds.keys()) {
      if (signal?.aborted || games.at(-1)?.attempt.fault?.seat === 0) break;
      games.push(await playSeed(lesson, index, playersOf(lesson, file), loader));
    }
  } catch (error) {
    if (!(error instanceof BotLoadError)) throw error;
    loadError = error.file === file ? error.reason : error.message;
  }
  return { games, loadError, verdict: judge(lesson, games.map(({ attempt }) => attempt)) };
}

/** Plays until the goal is met or the game ends. */
async function playSeed(
  lesson: Lesson,
  index: number,
  files: readonly BotFile[],
  loader: BotLoader,
): Promise<LessonGame> {
  using running = new DisposableStack();
  const setup = lessonSetup(lesson, index, files);
  const bots = [];
  for (const file of files) {
    const bot = running.adopt(await loader.load(file), (bot) => bot.close());
    if (bot.game !== setup.game) throw new BotLoadError(file, `it plays ${bot.game.id}`);
    bots.push(bot);
  }
  const { match, recording } = startMatch(setup, lesson.seeds[index], bots);
  const { state } = match;
  const firstScores = state.scores;
  const attempt = (): Attempt => ({
    ...match.result,
    steps: state.steps,
    scores: state.scores.map((score, seat) => score - firstScores[seat]),
  });
  while (match.result === null && !meetsGoal(lesson.goal, attempt())) {
    if (!match.advance()) await new Promise<void>((resolve) => match.onWake(resolve));
  }
  const stopped = {
    steps: state.steps,
    scores: state.scores,
    winner: null,
    ranks: [],
    end: "goal",
  };
  return { attempt: attempt(), recording: { ...recording(), result: match.result ?? stopped } };
}
