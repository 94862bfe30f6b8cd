/** The line on which a replay gives the heads and apples in a bot's own coordinates. */

import { type Canvas, type Span, spansWidth } from "../../../tui/canvas.ts";
import type { Cell } from "../rules/types.ts";
import { numbered } from "./appearance.ts";
import type { Picture, SnakeContender } from "./picture.ts";

const GAP = "  ";

/** Lists the snake whose view is shown, then as many of the other snakes and the apples as fit. */
export function drawPositions(row: Canvas, { view, context, roster, appearance }: Picture): void {
  const { text, background: bg } = row.theme;
  const entry = (name: string, fg: number, words: string): Span[] => [
    [name, { fg, bg, bold: true }],
    [` ${words}`, { fg: text, bg }],
  ];
  const snakeEntry = (contender: SnakeContender): Span[] =>
    entry(
      roster.length > 1 ? contender.letter : "head",
      appearance.colours[numbered("body", contender.seat)],
      positionOf(contender),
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

export function positionOf({ snake }: SnakeContender): string {
  if (snake === null) return "out";
  return `${cellText(snake.head)} ${snake.heading}, length ${snake.length}`;
}

function cellText({ x, y }: Cell): string {
  return `(${x},${y})`;
}
