/** What a lesson is: a challenge for a bot, with the words that teach it. */

import { type Challenge, describeGoal } from "../../games/challenge.ts";
import { DEFAULT_GAME } from "../../games/mod.ts";

export const LESSON_LANGUAGES = ["typescript", "python"] as const;
export type LessonLanguage = typeof LESSON_LANGUAGES[number];

/** The body of a bot's `move`, in each language. */
export type Code = Readonly<Record<LessonLanguage, string>>;

export interface Lesson extends Challenge {
  /** The one new idea. Code stands between backticks, and is spelt as in TypeScript. */
  idea: string;
  /** More help, written as `idea` is. */
  hint: string;
  /** A `move` that passes this lesson. It is the previous lesson's with a few lines changed. */
  answer: Code;
  /** For each seed, the position that its game starts from. Absent: the game's own opening. */
  pictures?: readonly string[];
}

type LessonData = Omit<Lesson, "id" | "game" | "settings" | "seeds"> & {
  /** The end of the lesson's id. */
  name: string;
  /** The step at which a game is stopped. */
  stepLimit: number;
} & Partial<Pick<Lesson, "settings" | "seeds">>;

/** Makes a lesson of Snake. Unless it lists its seeds, it has one for each picture. */
export function defineLesson({ name, stepLimit, settings, ...data }: LessonData): Lesson {
  return {
    id: `${DEFAULT_GAME.id}/lesson/${name}`,
    game: DEFAULT_GAME.id,
    settings: { speed: "2", steps: `${stepLimit}`, ...settings },
    seeds: data.pictures?.map((_, index) => index + 1) ?? [],
    ...data,
  };
}

/** The lesson's goal as a sentence. */
export function goalSentence({ goal, settings, seeds, needed, rivals }: Lesson): string {
  const limit = goal.kind === "survive" ? "" : ` within ${settings.steps} steps,`;
  const task = needed === undefined
    ? `${describeGoal(goal)}${limit} on all ${seeds.length} boards`
    : `${describeGoal(goal)} ${needed} of ${seeds.length} games against ${rivals?.join(" and ")}`;
  return `${task[0].toUpperCase()}${task.slice(1)}.`;
}

/** Respells the code between backticks: `view.me` and `safeMoves` become Python's forms. */
export function inLanguage(text: string, language: LessonLanguage): string {
  if (language === "typescript") return text;
  return text.replace(
    /`[^`]*`/g,
    (code) =>
      code.replace(/\.([a-z]+)/g, '["$1"]').replace("null", "None").replace(
        'console["log"]',
        "print",
      )
        .replace(/(?<=[a-z])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
  );
}
