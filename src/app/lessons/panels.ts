/** Draws what stands round a lesson's board. */

import { counted } from "../../core/wording.ts";
import { meetsGoal, MOST_STARS } from "../../games/challenge.ts";
import { displayPath } from "../../platform/paths.ts";
import type { Canvas, Span, Style } from "../../tui/canvas.ts";
import { padStart, shortenStart, wrap } from "../../tui/text.ts";
import { LESSONS } from "./course/mod.ts";
import { explainGame, explainResult } from "./explain.ts";
import { goalSentence, inLanguage, type Lesson } from "./lesson.ts";
import type { LessonResult } from "./play_lesson.ts";
import type { LessonSession } from "./session.ts";

const LABEL_WIDTH = 9;

/** The lesson's number and title, and a dot for each lesson that a click opens. */
export function drawTitle(row: Canvas, session: LessonSession): void {
  const { accent, muted, warning, panel } = row.theme;
  const { index, lesson } = session;
  row.fill(" ", { bg: panel });
  const number: Span = [`LESSON ${index + 1} `, { fg: accent, bold: true }];
  const stars: Span = [`  ${starsText(row, session.starsIn(lesson))}`, { fg: warning }];
  row.spans(1, 0, [number, [` ${lesson.title}`, { bold: true }], stars]);
  LESSONS.forEach((other, at) => {
    const stars = session.starsIn(other);
    const fg = stars === MOST_STARS ? warning : stars > 0 ? accent : muted;
    const dot = row.part(row.width - 2 * (LESSONS.length - at), 0, 2, 1);
    dot.put(0, 0, stars > 0 ? "●" : "○", { fg, reverse: at === index });
    dot.hotspot("lesson", at);
  });
}

/** The idea or the hint, the goal, and how each board went. `board` is the one on show. */
export function drawSidePanel(
  panel: Canvas,
  session: LessonSession,
  showsHint: boolean,
  board: number,
): void {
  const { lesson, student: { language, file } } = session;
  const { warning, muted, info } = panel.theme;
  const texts = [lesson.idea, `HINT: ${lesson.hint}`].map((text) => inLanguage(text, language));
  const goal = wrap(goalSentence(lesson), panel.width);
  const below = goal.length + 6;
  const rowsOf = (texts: string[]): number =>
    Math.max(...texts.map((text) => wrap(text, panel.width).length));
  const spaced = texts.map((text) => text.replaceAll("\n", "\n\n"));
  const shown = rowsOf(spaced) + 1 + below <= panel.height ? spaced : texts;
  drawProse(panel, shown[Number(showsHint)]);
  // The goal keeps its place when the hint takes that of the idea.
  const y = Math.min(panel.height - below, rowsOf(shown) + 1);
  goal.forEach((line, row) => panel.text(0, y + row, line, { fg: warning, bold: true }));
  drawResults(panel.part(0, y + goal.length + 1, panel.width, 3), session, board);
  const path = shortenStart(displayPath(file.path), panel.width - 13);
  panel.spans(0, y + below - 1, [["Edit ", { fg: muted }], [path, { fg: info }], [", save", {
    fg: muted,
  }]]);
}

/** Draws `text`, with the code between backticks in colour. */
function drawProse(canvas: Canvas, text: string): void {
  let isCode = false;
  wrap(text, canvas.width).forEach((line, y) => {
    const spans = line.split("`").map((part, index): Span => {
      if (index > 0) isCode = !isCode;
      return [part, isCode ? { fg: canvas.theme.info } : {}];
    });
    canvas.spans(0, y, spans);
  });
}

/** A column for each board, with the learner's figure over the champion's. A miss is a cross. */
function drawResults(table: Canvas, session: LessonSession, board: number): void {
  const { lesson, result, champion } = session;
  const { muted, accent, danger, text } = table.theme;
  const width = Math.min(5, Math.floor((table.width - LABEL_WIDTH) / lesson.seeds.length));
  const labels = [unitOf(lesson).toUpperCase() + "S", "you", "champion"];
  labels.forEach((label, y) => table.text(0, y, label, { fg: muted }));
  for (const index of lesson.seeds.keys()) {
    const column = table.part(LABEL_WIDTH + index * width, 0, width, 3);
    const write = (y: number, cell: string, style: Style): void =>
      void column.text(width - cell.length, y, cell, style);
    write(0, `#${index + 1}`, { fg: muted, reverse: index === board });
    [result, champion].forEach((played, row) => {
      const attempt = played?.games[index]?.attempt;
      if (attempt === undefined) write(row + 1, "·", { fg: muted });
      else if (!meetsGoal(lesson.goal, attempt)) write(row + 1, "×", { fg: danger, bold: true });
      else {
        const figure = lesson.measure === "score" ? attempt.scores[0] : attempt.steps;
        write(row + 1, padStart(`${figure}`, 2), { fg: row === 0 ? accent : text });
      }
    });
    column.hotspot("board", index);
  }
}

/** Whether the lesson is passed, and if not, what went wrong on the `board` that is on show. */
export function drawVerdict(strip: Canvas, session: LessonSession, board: number): void {
  const { lesson, result } = session;
  const { panel, muted, accent, danger } = strip.theme;
  strip.fill(" ", { bg: panel });
  const [heading, fg, words] = result === null
    ? ["PLAYING", muted, ""]
    : result.verdict.passed
    ? [`PASSED ${starsText(strip, result.verdict.stars)}`, accent, passText(session, result)]
    : ["NOT YET", danger, failureText(lesson, result, board) + firstAdvice(session)];
  wrap(`${heading}  ${words}`, strip.width - 2).forEach((line, y) => strip.text(1, y, line));
  strip.text(1, 0, heading, { fg, bold: true });
}

/** Until a learner has saved once, the first lesson says how the lessons work. */
function firstAdvice({ index, saves, student }: LessonSession): string {
  if (index > 0 || saves > 0) return "";
  return `\nOpen ${displayPath(student.file.path)} in an editor. Each save plays it again here.`;
}

function failureText(lesson: Lesson, result: LessonResult, board: number): string {
  const game = result.games[board];
  if (game === undefined) return explainResult(lesson, result)!;
  return meetsGoal(lesson.goal, game.attempt)
    ? `This board went well. Look at #${result.verdict.failure!.index + 1}.`
    : explainGame(lesson, game);
}

function passText({ lesson, index, champion }: LessonSession, { verdict }: LessonResult): string {
  const [unit, nextStar] = [unitOf(lesson), lesson.stars[verdict.stars - 1]];
  const rival = champion === null
    ? ""
    : champion.verdict.passed
    ? ` The champion: ${champion.verdict.total}.`
    : " Even the champion fails this one!";
  const more = nextStar === undefined ? "" : ` Another star at ${counted(nextStar, unit)}.`;
  const next = LESSONS[index + 1]?.title;
  const onward = next === undefined ? "That was the last. Press Enter." : `Enter: ${next}.`;
  return `${counted(verdict.total, unit)} in all.${rival}${more}\n${onward}`;
}

function unitOf({ measure }: Lesson): string {
  return measure === "score" ? "apple" : "step";
}

function starsText({ look }: Canvas, stars: number): string {
  const [earned, missing] = look.ascii ? "*-" : "★☆";
  return earned.repeat(stars).padEnd(MOST_STARS, missing);
}
