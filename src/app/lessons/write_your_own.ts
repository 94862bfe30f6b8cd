/** WRITE YOUR OWN, in the arcade's bot pickers. */

import type { BotFile } from "../../bots/bot_file.ts";
import { Refusal } from "../../core/refusal.ts";
import { displayPath } from "../../platform/paths.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose, tell } from "../shell/dialogs.ts";
import type { LessonLanguage } from "./lesson.ts";
import { showLessons } from "./lesson_screen.ts";
import { languagesBegun, openStudent, studentPath } from "./student.ts";

/** Opens the lessons, and returns the learner's bot. Null if they were not opened. */
export async function offerLessons(arcade: Arcade, backdrop: Backdrop): Promise<BotFile | null> {
  const begun = languagesBegun();
  const language = begun.length === 1 ? begun[0] : await askLanguage(arcade, backdrop);
  if (language === null) return null;
  try {
    const student = openStudent(language);
    await showLessons(arcade, student);
    return student.file;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await tell(arcade.stage, backdrop, "WRITE YOUR OWN", error.message);
    return null;
  }
}

function askLanguage({ stage }: Arcade, backdrop: Backdrop): Promise<LessonLanguage | null> {
  const item = (name: string, language: LessonLanguage): [string, LessonLanguage] => [
    `${name.padEnd(12)}${displayPath(studentPath(language))}`,
    language,
  ];
  return choose<LessonLanguage | null>(stage, backdrop, {
    title: "WRITE YOUR OWN",
    lines: [
      "Short lessons, from one turn to beating MEDIUM.",
      "Open this file in an editor, beside this window.",
      "Each time that you save it, your snake plays.",
    ],
    items: [item("TYPESCRIPT", "typescript"), item("PYTHON", "python")],
    escape: ["back", null],
  });
}
