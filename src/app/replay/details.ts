/** The replay viewer's panel of details: each seat's figures, and the command that asks a bot. */

import { isProgram } from "../../bots/label.ts";
import type { Seat } from "../../engine/outcome.ts";
import type { Playback } from "../../engine/playback.ts";
import type { Recording } from "../../engine/start_match.ts";
import { NAME_WIDTH } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import type { ScreenFrame } from "../../games/screen.ts";
import { commandPrefix, displayPath, shellWord } from "../../platform/paths.ts";
import type { Canvas, Span } from "../../tui/canvas.ts";
import { cut, printable, shorten, tabulate } from "../../tui/text.ts";

/** A command of this length still fits the smallest window, under the rows of eight seats. */
const LONGEST_COMMAND = 400;

/** What to tell the user about `bot ask`, and the command where there is one. */
export interface AskCommand {
  caption: string;
  command: string | null;
}

/** The command for `viewer`'s seat if that acts at the step on show, or else for one that does. */
export function askCommandFor(
  { game, seats, result: { fault } }: Recording<Game>,
  { state }: Playback,
  viewer: Seat,
  path: string | undefined,
): AskCommand {
  if (path === undefined) return { caption: "There is no file to ask a bot about.", command: null };
  // A game that a fault ended stands at the view that the bot failed on.
  const faulted = fault?.step === state.steps ? fault.seat : undefined;
  const asked = state.toAct.includes(viewer) ? viewer : state.toAct.at(0) ?? faulted;
  if (asked === undefined) {
    return { caption: "The game is over. Step back to ask a bot about a move.", command: null };
  }
  const { bot = game.bots.demoBot, kind } = seats[asked];
  const words = [
    ...["bot", "ask", notAFlag(bot), notAFlag(displayPath(path)), "--step", `${state.steps}`],
    ...(seats.length > 1 ? ["--seat", `${asked}`] : []),
  ];
  // Control characters are removed, since a replay may come from anyone and the command is copied.
  const command = `${commandPrefix()} ${words.map(printable).map(shellWord).join(" ")}`;
  if (command.length > LONGEST_COMMAND) {
    return { caption: "The command that asks this bot is too long to show.", command: null };
  }
  if (isProgram(bot)) return { caption: "This starts a program. Read it first:", command };
  return { caption: kind === "bot" ? "Ask the bot why:" : "Ask what a bot would do:", command };
}

/** One row for each seat, under a row of headings. */
export function seatRows(
  { tracks }: Recording<Game>,
  { position, atEnd }: Playback,
  frame: ScreenFrame,
): string[] {
  const { seats, seat: viewer, scores, toAct } = frame.context;
  const details = frame.details();
  const rows = seats.map(({ name }, seat) => [
    `${seat === viewer ? "►" : " "} ${seat}`,
    shorten(name, NAME_WIDTH),
    `${scores[seat]}`,
    ...(details.length > 0 ? [details[seat]] : []),
    !atEnd && toAct.includes(seat) ? actionText(tracks[seat].at(position)) : "",
  ]);
  const headings = ["SEAT", "NAME", "SCORE", ...(details.length > 0 ? ["NOW"] : []), "NEXT ACTION"];
  return tabulate([headings, ...rows], `rlr${details.length > 0 ? "l" : ""}l`);
}

/** The panel's lines. The command has no border and no margin, so that a mouse can select it. */
export function detailLines(
  { width, theme }: Canvas,
  [headings, ...seats]: readonly string[],
  { caption, command }: AskCommand,
  isCopied: boolean,
): Span[][] {
  const muted = { fg: theme.muted };
  const key: Span[] = isCopied
    ? [["  copied, if this terminal allows it", { fg: theme.warning }]]
    : [["  C", { fg: theme.accent, bold: true }], [" copies it", muted]];
  return [
    [[headings, muted]],
    ...seats.map((row) => [row]),
    [[caption, muted], ...(command === null ? [] : key)],
    ...breakAt(width, command ?? "").map((row): Span[] => [[row, { fg: theme.info }]]),
  ];
}

/** Fills the last rows of `canvas`. */
export function drawDetails(canvas: Canvas, lines: readonly Span[][]): void {
  const panel = canvas.part(0, canvas.height - lines.length, canvas.width, lines.length);
  panel.fill(" ", { bg: canvas.theme.panel });
  lines.forEach((line, y) => panel.spans(0, y, line));
}

function actionText(action: unknown): string {
  return action === null ? "none" : JSON.stringify(action);
}

function notAFlag(word: string): string {
  return word.startsWith("-") ? `./${word}` : word;
}

/** Breaks `text` into rows of `width` columns. Unlike wrapping, it keeps every space. */
function breakAt(width: number, text: string): string[] {
  const rows: string[] = [];
  for (let rest = text; rest !== ""; rest = rest.slice(rows.at(-1)!.length)) {
    rows.push(cut(rest, width) || rest);
  }
  return rows;
}
