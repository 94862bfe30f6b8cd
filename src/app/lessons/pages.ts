/** The two pages that the lessons open: a lesson's answer, and the end of the course. */

import { MOST_STARS } from "../../games/challenge.ts";
import { commandPrefix, shellWord } from "../../platform/paths.ts";
import { BANNER_HEIGHT, drawBanner } from "../../tui/banner.ts";
import type { Style } from "../../tui/canvas.ts";
import { drawConfetti } from "../../tui/effects.ts";
import { type Page, scrollingPage } from "../../tui/page.ts";
import { LESSONS } from "./course/mod.ts";
import type { LessonSession } from "./session.ts";
import { FIRST_MOVE, moveText, type Student } from "./student.ts";

/** The command that gives the learner's bot a rating among the bundled ones. */
export function ratingCommand({ file }: Student): string {
  const bots = `${shellWord(file.label)} greedy medium duelist`;
  return `${commandPrefix()} arena ${bots} --set dualSize=10x8 --games 20`;
}

/** One answer, with the lines that the lesson adds in colour. It has no border, for copying. */
export function answerPage({ index, lesson, student: { language } }: LessonSession): Page {
  const linesOf = (code = FIRST_MOVE): string[] => moveText(language, code).split("\n");
  const [lines, before] = [linesOf(lesson.answer), linesOf(LESSONS[index - 1]?.answer)];
  return scrollingPage((canvas, scroll) => {
    const { accent, muted, panel } = canvas.theme;
    const title = canvas.part(0, 0, canvas.width, 1);
    title.fill(" ", { bg: panel });
    const heading = ["ONE ANSWER", { fg: accent, bold: true }] as const;
    title.spans(1, 0, [heading, "  This goes inside move. The bright lines are new."]);
    const rows = canvas.part(0, 2, canvas.width, canvas.height - 2);
    const styleOf = (line: string): Style =>
      before.includes(line) ? { fg: muted } : { fg: accent, bold: true };
    scroll.draw(rows, lines, (line, y) => rows.text(0, y, line, styleOf(line)));
  });
}

export function finishPage(session: LessonSession): Page {
  const { student } = session;
  const stars = LESSONS.reduce((sum, lesson) => sum + session.starsIn(lesson), 0);
  return scrollingPage((canvas, _scroll, ageMs) => {
    const { accent, warning, info } = canvas.theme;
    const area = canvas.middle(canvas.width, BANNER_HEIGHT + 11);
    drawBanner(area.part(0, 0, area.width, BANNER_HEIGHT), "YOU WIN", accent, warning);
    const lines = [
      [`Your bot beats medium, with ${stars} of ${MOST_STARS * LESSONS.length} stars.`, {
        fg: warning,
        bold: true,
      }],
      "",
      `It is in the arcade's bot pickers as ${student.file.name}.`,
      "Try DUAL PLAY, then PLAYER VS BOT. Can you still beat it?",
      "",
      "This gives it a rating:",
      [ratingCommand(student), { fg: info }],
      "",
      "Next up is duelist, which the arcade calls HARD.",
    ] as const;
    lines.forEach((line, y) => area.centre(BANNER_HEIGHT + 2 + y, line));
    drawConfetti(canvas, ageMs);
  });
}
