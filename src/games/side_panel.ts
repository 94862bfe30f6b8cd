/** The layout of a board with a line of status above it and a panel of players beside it. */

import type { Seat } from "../engine/outcome.ts";
import type { Canvas, Size, Span } from "../tui/canvas.ts";
import type { Colour } from "../tui/colour.ts";
import { shorten, textWidth, wrap } from "../tui/text.ts";
import type { ScreenContext, SeatLegend } from "./screen.ts";
import { peopleAt } from "./seat_looks.ts";

type Players = Pick<ScreenContext, "seats" | "toAct" | "outcome">;
type ColourOf = (seat: Seat) => Colour;

const GAP = 3;
const PANEL_HEIGHT = 20;
/** The status line and a gap lie above the board, and the arcade's line for refusals below it. */
const ROWS_ABOVE = 2;
const ROWS_BELOW = 1;

/** `boardSize` chooses the board's size within the room that is left for it. */
export function besidePanel(
  canvas: Canvas,
  panelWidth: number,
  boardSize: (room: Size) => Size,
): { status: Canvas; board: Canvas; panel: Canvas } {
  const { width, height } = boardSize({
    width: canvas.width - GAP - panelWidth,
    height: canvas.height - ROWS_ABOVE - ROWS_BELOW,
  });
  const area = canvas.middle(width + GAP + panelWidth, ROWS_ABOVE + height + ROWS_BELOW);
  return {
    status: area.part(0, 0, width, 1),
    board: area.part(0, ROWS_ABOVE, width, height),
    panel: area.part(width + GAP, ROWS_ABOVE, panelWidth, height).middle(panelWidth, PANEL_HEIGHT),
  };
}

export function nameSpan({ seats }: Players, seat: Seat, colourOf: ColourOf): Span {
  return [seats[seat].name, { fg: colourOf(seat), bold: true }];
}

/** Says whose turn it is, or who has won. */
export function turnStatus(players: Players, colourOf: ColourOf): Span[] {
  const { seats, toAct: [seat, ...others], outcome } = players;
  if (outcome !== null) {
    if (outcome.winner !== null) return [nameSpan(players, outcome.winner, colourOf), " wins"];
    return [seats.length > 1 ? "A draw: nobody wins" : "The game is over"];
  }
  if (others.length > 0) return [`${others.length + 1} players move at once`];
  const doing = seats[seat].kind === "bot" ? " is thinking" : " to move";
  return [nameSpan(players, seat, colourOf), doing];
}

/** Gives each seat its colour, and notes whose turn it is. */
export function turnLegend({ seats, toAct }: Players, colourOf: ColourOf): SeatLegend[] {
  return seats.map((_, seat) => ({
    colour: colourOf(seat),
    note: toAct.length === 1 && toAct[0] === seat ? "to move" : "",
  }));
}

interface Panel {
  title: string;
  colourOf: ColourOf;
  /** What stands to the right of a seat's name. */
  asideOf: (seat: Seat) => string;
  /** Lines under the players. One that starts with `# ` is a heading. */
  text: readonly string[];
}

/** Draws as much of the text as fits, and returns the part inside the panel's margins. */
export function drawPanel(canvas: Canvas, players: Players, panel: Panel): Canvas {
  const { seats, toAct } = players;
  const { accent, muted } = canvas.theme;
  const inside = canvas.box(shorten(panel.title, canvas.width - 6))
    .middle(canvas.width - 4, canvas.height - 4);
  const isAloneHere = peopleAt(players).length === 1;
  seats.forEach(({ here }, seat) => {
    const aside = panel.asideOf(seat);
    inside.part(0, seat, inside.width - textWidth(aside) - 1, 1).spans(0, 0, [
      toAct.includes(seat) ? "► " : "  ",
      nameSpan(players, seat, panel.colourOf),
      [isAloneHere && here ? " (you)" : "", { fg: muted }],
    ]);
    inside.right(seat, [aside, { fg: panel.colourOf(seat) }]);
  });
  const lines = panel.text.flatMap((line) => wrap(line, inside.width));
  const room = inside.height - seats.length;
  lines.slice(0, room).forEach((line, index) => {
    const y = seats.length + index;
    if (index === room - 1 && lines.length > room) {
      inside.text(0, y, "… ? shows all", { fg: muted });
    } else if (line.startsWith("# ")) inside.text(0, y, line.slice(2), { fg: accent, bold: true });
    else inside.text(0, y, line);
  });
  return inside;
}
