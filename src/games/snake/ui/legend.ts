/** The names of the snakes in a duel or a party. A duel has no scores, only lengths. */

import { type Canvas, type Span, spansWidth } from "../../../tui/canvas.ts";
import { hasPixels } from "../../../tui/look.ts";
import { cut, shorten } from "../../../tui/text.ts";
import { isParty } from "../rules/board.ts";
import { options } from "../rules/options.ts";
import { numbered } from "./appearance.ts";
import type { Picture, SnakeContender } from "./picture.ts";
import { timeOf } from "./scoreboard.ts";

const LONGEST_NAME = 16;

export function drawLegend(header: Canvas, panel: Canvas | null, picture: Picture): void {
  const { view, context, roster } = picture;
  const muted = { fg: header.theme.muted };
  const time: Span = [timeOf(view, context), muted];
  if (!isParty({ seats: roster.length })) {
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
  panel.right(0, [isParty({ seats: roster.length }) ? "SCORE" : "LENGTH", muted]);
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
    const { seat, name, nickname, score, snake } = contender;
    const note = snake === null ? "OUT" : nickname ?? "";
    canvas.spans(0, seat, entryOf(canvas, contender, shorten(name, LONGEST_NAME), picture));
    canvas.right(seat, [note, { fg: muted }], [
      `${isParty({ seats: roster.length }) ? score : snake?.length}`.padStart(6),
      { fg: snake === null ? muted : warning },
    ]);
  }
}

/**
 * Lists the snakes on one row, with their names cut to fit. A name may end in a number, so the
 * score is in brackets.
 */
function drawRow(row: Canvas, picture: Picture): void {
  const { roster } = picture;
  const { muted, warning } = row.theme;
  const lineWith = (width: number, gap: string): Span[] =>
    roster.flatMap((contender): Span[] => {
      const { name, nickname, score, snake } = contender;
      const short = cut(name, width);
      const shown = short === name ? name : cut(nickname ?? short, width).trimEnd();
      const points: Span = [shown === "" ? `${score}` : `${gap === " " ? "" : " "}(${score})`, {
        fg: snake === null ? muted : warning,
      }];
      return [gap, ...entryOf(row, contender, shown, picture), points];
    }).slice(1);
  const fits = (width: number, gap: string): boolean =>
    spansWidth(lineWith(width, gap)) <= row.width;
  let width = LONGEST_NAME;
  while (width > 0 && !fits(width, " ")) width--;
  row.centre(0, ...lineWith(width, ["   ", "  "].find((gap) => fits(width, gap)) ?? " "));
}

/** A snake's letter and name, with a cross between them if it is out. */
function entryOf(
  { theme }: Canvas,
  { seat, letter, snake, here }: SnakeContender,
  name: string,
  { appearance }: Picture,
): Span[] {
  const muted = { fg: theme.muted };
  if (snake === null) return [[letter, muted], ["×", { fg: theme.danger }], [name, muted]];
  const fg = appearance.colours[numbered("body", seat)];
  return [[letter, { fg, bold: true, reverse: true }], " ", [name, { fg, bold: here }]];
}
