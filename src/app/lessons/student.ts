/** The learner's one file: where it lies, and what it holds at first. */

import { join } from "node:path";
import type { BotFile } from "../../bots/bot_file.ts";
import { botsFolder, listBots, userRoot } from "../../bots/catalog.ts";
import { ENDINGS, starterOf } from "../../bots/new/starters.ts";
import { withContext } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import { DEFAULT_GAME } from "../../games/mod.ts";
import { createFile, exists } from "../../platform/files.ts";
import { displayPath } from "../../platform/paths.ts";
import { type Code, LESSON_LANGUAGES, type LessonLanguage } from "./lesson.ts";

/** The learner's bot. */
export interface Student {
  file: BotFile;
  language: LessonLanguage;
  /** Whether its file has only just been written. */
  isNew: boolean;
}

export const FIRST_MOVE: Code = {
  typescript: `
const head = view.me.head;
return "right";`,
  python: `
head = view["me"]["head"]
return "right"`,
};

export function studentPath(language: LessonLanguage): string {
  return join(botsFolder(userRoot(), DEFAULT_GAME), `student${ENDINGS[language]}`);
}

/** The languages in which the learner has a file already. */
export function languagesBegun(): LessonLanguage[] {
  return LESSON_LANGUAGES.filter((language) => exists(studentPath(language)));
}

/** Finds the learner's bot. Its file is written only if there is none. */
export function openStudent(language: LessonLanguage): Student {
  const path = studentPath(language);
  const isNew = !exists(path);
  if (isNew) {
    withContext(displayPath(path), () => createFile(path, studentText(language, FIRST_MOVE)));
  }
  const file = listBots(DEFAULT_GAME).find((bot) => bot.path === path);
  ensure(file !== undefined, `${displayPath(path)} is not a bot's file; move it out of the way`);
  return { file: { ...file!, game: DEFAULT_GAME }, language, isNew };
}

/** `code`, indented as it stands in the file. */
export function moveText(language: LessonLanguage, code: Code): string {
  return code[language].trim().replace(/^(?=.)/gm, "    ");
}

/** A whole bot whose `move` is `code`. It has every helper that a lesson needs. */
export function studentText(language: LessonLanguage, code: Code): string {
  const body = moveText(language, code);
  if (language === "python") {
    const start = `def move(view, memory):
    # The game calls this before each step. Return "up", "down", "left" or "right".
    # Save the file, and the lesson plays it again.
${body}


# The rest of this file is the helpers, and the loop that talks to the game.


def distance(a, b):
    """The steps from one cell to another, if nothing is in the way."""
    return abs(a["x"] - b["x"]) + abs(a["y"] - b["y"])


`;
    return starterOf(DEFAULT_GAME, language).replace(/^def move\(.*\n(?: .*\n|\n)*/m, () => start);
  }
  return `import { floodFill, nextCell, safeMoves, shortestPath } from "botcade/${DEFAULT_GAME.id}";
import type { Cell, Direction, SnakeBot } from "botcade/${DEFAULT_GAME.id}";

export default {
  game: "${DEFAULT_GAME.id}",

  // The game calls this before each step. Return "up", "down", "left" or "right".
  // Save the file, and the lesson plays it again.
  move(view) {
${body}
  },
} satisfies SnakeBot;

/** The steps from one cell to another, if nothing is in the way. */
function distance(a: Cell, b: Cell) {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
`;
}
