/** The turn, and a card for each snake: its name, length, health and shout. */

import { type Canvas, type Size, type Span, spansWidth } from "../../../tui/canvas.ts";
import type { Colour } from "../../../tui/colour.ts";
import { hasPixels } from "../../../tui/look.ts";
import { clamp } from "../../../tui/numbers.ts";
import { shorten, wrap } from "../../../tui/text.ts";
import { bareName } from "../../seat_looks.ts";
import type { Legend } from "../../screen.ts";
import type { Contender } from "../../snake_board/roster.ts";
import { describeDeath } from "../../snake_board/summary.ts";
import type { Appearance } from "../../ui.ts";
import { isAmong } from "../rules/cells.ts";
import { leavesTrails } from "../rules/maps.ts";
import { MAX_HEALTH } from "../rules/position.ts";
import type { BattlesnakeView } from "../rules/types.ts";
import { colourOf } from "./appearance.ts";
import type { Context } from "./scene.ts";

export const PANEL_SIZE: Size = { width: 32, height: 23 };
/** The rows at the foot of the panel that the pop-up takes at the end. */
export const POPUP_ROWS = 14;
const LOW_HEALTH = 25;
const TALLEST_CARD = 5;
/** Where a card's text starts, after the letter. */
const INDENT = 4;

/** What one card shows. */
interface Card extends Contender {
  health: number;
  colour: Colour;
  /** The word beside its name: YOU, or HAZARD while its head is in one. */
  note: Span;
  /** Its shout, or how it died. */
  words: string;
}

export function drawPanel(
  panel: Canvas,
  view: BattlesnakeView,
  context: Context,
  roster: readonly Contender[],
  { colours }: Appearance,
): void {
  const { muted, danger } = panel.theme;
  const { position, shouts } = context.state;
  const title = shorten(modeOf(view).replaceAll("_", " ").toUpperCase(), 20);
  panel.text(0, 0, title, { fg: muted });
  panel.right(0, ["TURN ", { fg: muted }], [`${view.turn}`, { bold: true }]);
  const hasPopup = context.outcome !== null && !context.isReplay;
  const room = panel.height - 1 - (hasPopup ? POPUP_ROWS : 0);
  const rows = Math.min(TALLEST_CARD, Math.floor(room / roster.length));
  const top = 1 + Math.min(2, room - rows * roster.length);
  if (top > 1 && context.outcome === null) panel.text(0, 1, shrinkWarning(view), { fg: muted });
  for (const contender of roster) {
    const { seat, snake, death, nickname } = contender;
    const isHurt = snake !== null && isAmong(snake.body[0], view.board.hazards);
    const shout = shouts[seat] && `"${shouts[seat].replace(/\s+/g, " ")}"`;
    drawCard(panel.part(0, top + rows * seat, panel.width, rows), {
      ...contender,
      health: position.snakes[seat].health,
      colour: colourOf(colours, seat),
      note: isHurt ? ["HAZARD", { fg: danger }] : [nickname ?? "", { fg: muted }],
      words: death === null ? shout : describeDeath(death, (other) => roster[other].letter),
    });
  }
}

function modeOf({ game: { ruleset: { name }, map } }: BattlesnakeView): string {
  if (!leavesTrails(map)) return name;
  return name === "standard" ? map : `${name} ${map}`;
}

/** The panel's contents as data, for a page. */
export function legendOf(
  view: BattlesnakeView,
  { state: { position, shouts } }: Context,
  roster: readonly Contender[],
  { colours }: Appearance,
): Legend {
  const seats = roster.map(({ seat, letter, death }) => ({
    colour: colourOf(colours, seat),
    symbol: letter,
    diedAt: position.snakes[seat].death?.turn,
    note: death === null
      ? `health ${position.snakes[seat].health}${shouts[seat] && ` · "${shouts[seat]}"`}`
      : describeDeath(death, (other) => roster[other].letter),
  }));
  return { seats, caption: shrinkWarning(view) };
}

function shrinkWarning({ game: { ruleset }, board, turn }: BattlesnakeView): string {
  const period = ruleset.settings.royale.shrinkEveryNTurns;
  const hasRoom = board.hazards.length < board.width * board.height;
  if (ruleset.name !== "royale" || period < 1 || !hasRoom) return "";
  return `shrinks in ${period - turn % period}`;
}

/** Draws a card. With two rows the words go beside the name, and with one row the health does. */
function drawCard(canvas: Canvas, card: Card): void {
  const { muted, text } = canvas.theme;
  const { letter, snake, score, health, colour, note, words } = card;
  const { width, height } = canvas;
  const isOut = snake === null;
  const tone = { fg: isOut ? muted : text };
  canvas.text(0, 0, ` ${letter} `, { fg: isOut ? muted : colour, bold: true, reverse: !isOut });
  const lengthSpan: Span = [`${score}`, { ...tone, bold: !isOut }];
  const isCrowded = height === 1 || (height === 2 && !isOut && words !== "");
  const nameStyle = { fg: isOut ? muted : colour, bold: card.here };
  const nameWidth = isCrowded ? 9 : 20 - spansWidth([note]);
  const nameEnd = canvas.text(INDENT, 0, shorten(bareName(card), nameWidth), nameStyle);
  if (!isCrowded) {
    canvas.spans(nameEnd + 1, 0, [note]);
    canvas.right(0, ["LEN ", { fg: muted }], lengthSpan);
  } else canvas.right(0, lengthSpan);
  const below = (row: number): Canvas => canvas.part(INDENT, row, width - INDENT, 1);
  const beside = canvas.part(INDENT + 10, 0, width - INDENT - 14, 1);
  const write = (row: Canvas, line: string): void =>
    void row.text(0, 0, shorten(line, row.width), tone);
  if (isOut) return write(height === 1 ? beside : below(1), height === 1 ? "out" : words);
  drawHealth(height === 1 ? beside : below(1), health, colour);
  if (height === 2 && isCrowded) write(beside, words);
  if (height < 3 || words === "") return;
  const [first, ...rest] = height < TALLEST_CARD ? [words] : wrap(words, width - INDENT);
  write(below(2), first);
  write(below(3), rest.join(" "));
}

function drawHealth(row: Canvas, health: number, colour: Colour): void {
  const { danger, border, muted } = row.theme;
  const width = row.width - 4;
  const filled = Math.ceil(width * clamp(health / MAX_HEALTH, 0, 1));
  const [full, empty] = hasPixels(row.look) ? "━─" : "■·";
  const isLow = health <= LOW_HEALTH;
  row.spans(0, 0, [
    [full.repeat(filled), { fg: isLow ? danger : colour }],
    [empty.repeat(width - filled), { fg: border }],
  ]);
  row.right(0, [`${health}`, { fg: isLow ? danger : muted, bold: isLow }]);
}
