/** What a replay adds to the board, so that it can be read in a bot's own numbers. */

import { type Canvas, type Span, spansWidth } from "../../../tui/canvas.ts";
import type { Appearance } from "../../ui.ts";
import type { Cell, SnakeView } from "../rules/types.ts";
import { letterOf, numbered } from "./appearance.ts";
import type { Geometry } from "./geometry.ts";
import type { IsBare } from "./pixel_board.ts";
import type { Context, Entrant } from "./roster.ts";

const SPACINGS = [1, 2, 5, 10, 20];
/** The least room from one number of a ruler to the next. */
const APART = { columns: 5, rows: 2 };
const GAP = "  ";

/**
 * Rulers along the top and the left edge. `canvas` is the board's frame, and `margin` the columns
 * up to its left wall. Where the window leaves too few, the numbers go on bare floor.
 */
export function drawRulers(
  canvas: Canvas,
  margin: Canvas,
  { width, height }: SnakeView,
  geometry: Geometry,
  isBare: IsBare,
): void {
  const { muted, text, background } = canvas.theme;
  const across = SPACINGS.find((cells) => cells * geometry.scale >= APART.columns)!;
  for (let x = 0; x < width; x += across) {
    const column = geometry.characterOf({ x, y: 0 }).x;
    if (column + `${x}`.length >= canvas.width) break;
    canvas.text(column, 0, `${x}`, { fg: text, bg: background });
  }
  const down = SPACINGS.find((cells) => cells * geometry.scale >= 2 * APART.rows && cells !== 5)!;
  for (let y = 0; y < height; y += down) {
    const [label, row] = [`${y}`, geometry.characterOf({ x: 0, y }).y];
    if (margin.width >= `${height - 1}`.length) {
      margin.right(row, [label, { fg: text, bg: background }]);
    } else if ([...label].every((_, i) => isBare(1 + i, row))) {
      canvas.text(1, row, label, { fg: muted });
    }
  }
}

/** The snake whose view is shown, then as many of the apples and the other snakes as fit. */
export function drawPositions(
  row: Canvas,
  view: SnakeView,
  context: Context,
  roster: readonly Entrant[],
  appearance: Appearance,
): void {
  const { text, background: bg } = row.theme;
  const entry = (name: string, fg: number, words: string): Span[] => [
    [name, { fg, bg, bold: true }],
    [` ${words}`, { fg: text, bg }],
  ];
  const snakeEntry = (entrant: Entrant): Span[] =>
    entry(
      roster.length > 1 ? letterOf(appearance, entrant.seat) : "head",
      appearance.colours[numbered("body", entrant.seat)],
      positionOf(entrant),
    );
  const apples = entry(
    view.apples.length > 1 ? "apples" : "apple",
    appearance.colours.apple,
    view.apples.map(cellText).join(" "),
  );
  const others = roster.filter(({ seat, snake }) => seat !== context.seat && snake !== null);
  const line = snakeEntry(roster[context.seat]);
  for (const next of [...others.map(snakeEntry), ...view.apples.length > 0 ? [apples] : []]) {
    if (spansWidth([...line, GAP, ...next]) + 2 <= row.width) line.push([GAP, { bg }], ...next);
  }
  row.centre(0, [" ", { bg }], ...line, [" ", { bg }]);
}

export function positionOf({ snake }: Entrant): string {
  if (snake === null) return "out";
  return `${cellText(snake.head)} ${snake.heading}, length ${snake.length}`;
}

function cellText({ x, y }: Cell): string {
  return `(${x},${y})`;
}
