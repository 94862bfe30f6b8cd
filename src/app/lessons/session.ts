/** The state behind the lessons' screen: which lesson is open, and how its games went. */

import { findBot } from "../../bots/catalog.ts";
import { BotLoader } from "../../bots/load.ts";
import { reasonOf } from "../../core/refusal.ts";
import { type Progress, progressIn } from "../../formats/progress.ts";
import { gameById } from "../../games/mod.ts";
import { addTry, progressOrNone } from "../../store/progress.ts";
import type { Arcade } from "../shell/arcade.ts";
import { LESSONS } from "./course/mod.ts";
import type { Lesson } from "./lesson.ts";
import { type LessonResult, playLesson } from "./play_lesson.ts";
import type { Student } from "./student.ts";

/** Plays the open lesson in the background, and wakes the stage when there is news. */
export class LessonSession implements AsyncDisposable {
  readonly student: Student;
  index: number;
  /** Null while the learner's games are being played. */
  result: LessonResult | null = null;
  /** How often the learner has saved. */
  saves = 0;
  readonly #arcade: Arcade;
  readonly #championResults = new Map<Lesson, LessonResult>();
  #progress: Progress;
  #latest = new AbortController();
  /** The queue of runs. They go one at a time, so that a burst of saves starts few processes. */
  #playing: Promise<void> = Promise.resolve();

  /** It opens the first lesson that has no star, or for a new file the very first. */
  constructor(arcade: Arcade, student: Student) {
    this.#arcade = arcade;
    this.student = student;
    this.#progress = progressOrNone(arcade.dataFolder);
    const unpassed = LESSONS.findIndex((lesson) => this.starsIn(lesson) === 0);
    this.index = student.isNew ? 0 : unpassed < 0 ? LESSONS.length - 1 : unpassed;
    this.play("opened");
  }

  get lesson(): Lesson {
    return LESSONS[this.index];
  }

  /** The champion's games of the open lesson, or null until they have been played. */
  get champion(): LessonResult | null {
    return this.#championResults.get(this.lesson) ?? null;
  }

  /** The most stars that the learner has ever earned in `lesson`. */
  starsIn(lesson: Lesson): number {
    return progressIn(this.#progress, lesson.id).stars;
  }

  open(index: number): void {
    this.index = index;
    this.play("opened");
  }

  /** Plays the learner's file as it is now. A lesson that was only opened counts as no try. */
  play(cause: "opened" | "saved"): void {
    if (cause === "saved") this.saves++;
    this.#latest.abort();
    const { signal } = this.#latest = new AbortController();
    const { lesson } = this;
    this.result = null;
    this.#playing = this.#playing.then(() => this.#play(lesson, cause, signal))
      .catch((error) => this.#arcade.stage.fail(error));
    this.#arcade.stage.wake();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#latest.abort();
    await this.#playing;
  }

  async #play(lesson: Lesson, cause: "opened" | "saved", signal: AbortSignal): Promise<void> {
    const { stage, launch, dataFolder } = this.#arcade;
    using loader = new BotLoader({ ...launch, warn: (line) => stage.announce(line) });
    const result = await playLesson(lesson, this.student.file, loader, signal);
    if (signal.aborted) return;
    if (cause === "saved" || result.verdict.stars > this.starsIn(lesson)) {
      await addTry(dataFolder, lesson, result.verdict).then(
        (progress) => this.#progress = progress,
        (error) => stage.announce(`Stars are not kept: ${reasonOf(error)}`),
      );
    }
    if (signal.aborted) return;
    this.result = result;
    stage.wake();
    if (this.#championResults.has(lesson)) return;
    const game = gameById(lesson.game);
    const champion = await playLesson(lesson, findBot(game.bots.demoBot, game), loader, signal);
    if (!signal.aborted) this.#championResults.set(lesson, champion);
    stage.wake();
  }
}
