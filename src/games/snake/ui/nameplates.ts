/** Draws the snakes' names in a duel or a party, with their scores or their lengths. */

import { type Canvas, type Span, spansWidth } from "../../../tui/canvas.ts";
import { hasPixels } from "../../../tui/look.ts";
import { shorten, textWidth } from "../../../tui/text.ts";
import { bareName } from "../../seat_looks.ts";
import { isParty, START_LENGTH } from "../rules/board.ts";
import { options } from "../rules/options.ts";
import { numbered } from "./appearance.ts";
import type { Picture, SnakeContender } from "./picture.ts";
import { timeOf } from "./scoreboard.ts";

const LONGEST_NAME = 16;
/** A name that would have to be cut to less than this is left out. */
const SHORTEST_NAME = 6;

export function drawNameplates(header: Canvas, panel: Canvas | null, picture: Picture): void {
  const { view, context, roster } = picture;
  const muted = { fg: header.theme.muted };
  const time: Span = [timeOf(view, context), muted];
  const isDuel = !isParty({ seats: roster.length });
  if (isDuel && !view.brawl) {
    const [left, right] = roster.map((contender) => nameplate(header, contender, picture));
    header.spans(0, 0, left);
    header.right(0, ...right);
    const widest = Math.max(spansWidth(left), spansWidth(right));
    if (2 * widest + spansWidth([time]) < header.width) header.centre(0, time);
  } else if (panel === null) drawRow(header, picture);
  else {
    const alive = roster.filter(({ snake }) => snake !== null).length;
    header.spans(0, 0, [`${alive}`, [` of ${roster.length} left`, muted]]);
    header.right(0, [`${options.parse(context.settings).level?.name ?? ""}  `, muted], time);
  }
  if (panel === null) return;
  panel.right(0, [showsScores(picture) ? "SCORE" : "LENGTH", muted]);
  drawList(panel.part(0, 1, panel.width, roster.length), picture);
}

function nameplate(
  header: Canvas,
  { seat, name }: SnakeContender,
  { appearance }: Picture,
): Span[] {
  const { colours, glyphs } = appearance;
  const head = numbered("head", seat);
  const sample = hasPixels(header.look) ? "■■" : glyphs[`${head}Above`] + glyphs[`${head}Below`];
  return [
    [` ${sample} `, { fg: colours[numbered("body", seat)] }],
    `${shorten(name, (header.width >> 1) - 5)} `,
  ];
}

/** Lists the snakes, one on each line. */
function drawList(canvas: Canvas, picture: Picture): void {
  const { roster } = picture;
  const { muted, warning } = canvas.theme;
  for (const contender of roster) {
    const { seat, nickname, snake } = contender;
    const note = snake === null ? "OUT" : nickname ?? "";
    const name = shorten(bareName(contender), LONGEST_NAME);
    canvas.spans(0, seat, entryOf(canvas, contender, name, picture));
    canvas.right(seat, winsOf(canvas, contender, picture), [note.padStart(4), { fg: muted }], [
      `${numberOf(contender, picture)}`.padStart(4),
      { fg: snake === null ? muted : warning },
    ]);
  }
}

/**
 * Lists the snakes on one row, with their names where those fit. A name may end in a number, so
 * the score after it is in brackets.
 */
function drawRow(row: Canvas, picture: Picture): void {
  const { roster } = picture;
  const { muted, warning } = row.theme;
  const lineWith = (width: number, gap: string): Span[] =>
    roster.flatMap((contender): Span[] => {
      const { nickname, snake } = contender;
      const [name, number] = [bareName(contender), numberOf(contender, picture)];
      const short = width < SHORTEST_NAME ? "" : shorten(name, width);
      const shown = textWidth(name) <= width && short !== "" ? name : nickname ?? short;
      const points: Span = [shown === "" ? `${number}` : ` (${number})`, {
        fg: snake === null ? muted : warning,
      }];
      return [
        gap,
        ...entryOf(row, contender, shown, picture),
        points,
        winsOf(row, contender, picture),
      ];
    }).slice(1);
  const fits = (width: number, gap: string): boolean =>
    spansWidth(lineWith(width, gap)) <= row.width;
  let width = LONGEST_NAME;
  while (width > 0 && !fits(width, " ")) width--;
  row.centre(0, ...lineWith(width, ["   ", "  "].find((gap) => fits(width, gap)) ?? " "));
}

/** Says on the board's lower edge when a party that is left to bots will end. */
export function drawStepLimit(edge: Canvas, { view, roster, context }: Picture): void {
  const { step, stepLimit, brawl } = view;
  if (stepLimit === null || brawl || context.outcome !== null) return;
  if (!isParty({ seats: roster.length })) return;
  const { muted: fg, background: bg } = edge.theme;
  edge.centre(0, [` step ${step} of ${stepLimit}, then the longest wins `, { fg, bg }]);
}

/** In a duel and in a brawl it is length that counts. */
function showsScores({ view, roster }: Picture): boolean {
  return isParty({ seats: roster.length }) && !view.brawl;
}

/** The number beside a snake's name: its score or its length. */
export function numberOf({ score }: SnakeContender, picture: Picture): number {
  return showsScores(picture) ? score : score + START_LENGTH;
}

/** One dot for each round that the snake has won in a brawl. */
function winsOf({ theme }: Canvas, { seat }: SnakeContender, { context }: Picture): Span {
  const { wins = 0 } = context.seats[seat];
  return [wins > 0 ? ` ${"●".repeat(wins)}` : "", { fg: theme.accent }];
}

/** A snake's letter and name, with a cross between them if it is out. */
function entryOf(
  { theme }: Canvas,
  { seat, letter, snake, here }: SnakeContender,
  name: string,
  { appearance }: Picture,
): Span[] {
  const muted = { fg: theme.muted };
  if (snake === null) {
    return [[letter, muted], ["×", { fg: theme.danger }], [name && ` ${name}`, muted]];
  }
  const fg = appearance.colours[numbered("body", seat)];
  return [[letter, { fg, bold: true, reverse: true }], " ", [name, { fg, bold: here }]];
}
