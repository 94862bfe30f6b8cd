/** Draws the board: its grid, the players' pieces, and the line or the bars that end a game. */

import type { Seat } from "../../../engine/outcome.ts";
import type { Canvas, Point, Size } from "../../../tui/canvas.ts";
import { blend } from "../../../tui/colour.ts";
import { phase, progress } from "../../../tui/effects.ts";
import { hasPixels } from "../../../tui/look.ts";
import { drawMarks, inPixels } from "../../draw_marks.ts";
import type { BotMark } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import { colourOf } from "./appearance.ts";
import { drawPiece, tileScale, tileSize } from "./pieces.ts";
import { type Board, CELLS, freeCells, linesOf, SIDE, winnerOf } from "../rules/board.ts";
import type { Piece } from "../rules/mod.ts";
import { drawStroke } from "./stroke.ts";

interface Picture {
  board: Board;
  /** By seat. */
  pieces: readonly Piece[];
  /** Null when nobody at this keyboard is to move. */
  cursor: { cell: number; seat: Seat } | null;
  /** The piece that was placed last, and how long ago. */
  latest?: { cell: number; ageMs: number };
}

/** How many lines cross the board in each direction. */
const GRID_LINES = SIDE - 1;
const PIECE_MS = 250;
/** From the last piece until the line or the tie is whole, which is before the pop-up comes. */
const END_MS = 750;
/** How far the pieces that made no line fade. In 16 colours, more would hide them. */
const FADE = 0.5;
/** A tile is large, and the digit and the piece on it must still stand out. */
const BOT_MARK_STRENGTH = 0.3;

/** The largest board that fits in `room`. */
export function boardSize(room: Size): Size {
  const { width, height } = tileSize(tileScale(cellSize(room)));
  return { width: SIDE * width + GRID_LINES, height: SIDE * height + GRID_LINES };
}

function cellSize(board: Size): Size {
  return { width: (board.width - GRID_LINES) / SIDE, height: (board.height - GRID_LINES) / SIDE };
}

/** Fills `canvas`, whose size came from `boardSize`. Each cell is a hotspot. */
export function drawBoard(canvas: Canvas, picture: Picture, appearance: Appearance): void {
  const { board, pieces, cursor, latest } = picture;
  const { text, muted, background } = canvas.theme;
  const { width, height } = cellSize(canvas);
  const winner = winnerOf(board);
  const lines = winner === null ? [] : linesOf(board, winner);
  const isTie = winner === null && freeCells(board).length === 0;
  const ageMs = latest?.ageMs ?? Infinity;
  const ending = isTie || winner !== null
    ? phase(progress(canvas, ageMs, END_MS), PIECE_MS / END_MS, 1)
    : 0;
  drawGrid(canvas, appearance);
  board.forEach((seat, cell) => {
    const { x, y } = cornerOf(canvas, cell);
    const tile = canvas.part(x, y, width, height);
    const selected = cursor?.cell === cell;
    tile.hotspot("cell", cell);
    if (seat === null) {
      tile.centre((height - 1) >> 1, [`${cell + 1}`, selected ? { bold: true } : { fg: muted }]);
    } else {
      const time = cell === latest?.cell ? progress(canvas, ageMs, PIECE_MS) : 1;
      const own = blend(text, colourOf(appearance, seat), time);
      const isInLine = lines.flat().includes(cell);
      const faded = blend(own, isTie ? muted : background, FADE * ending);
      drawPiece(tile, pieces[seat], { fg: isInLine ? own : faded }, Math.min(1, 0.3 + time));
      // Where the line is no more than characters, frames make it stand out.
      if (isInLine && ending === 1 && !hasPixels(canvas.look)) {
        tile.box("", { fg: appearance.colours.line });
      }
    }
    if (selected) tile.box("", { fg: colourOf(appearance, cursor.seat), bold: true });
  });
  if (ending === 0) return;
  if (winner === null) return drawTie(canvas, ending);
  for (const line of lines) {
    // The line starts from the end at which the last piece fell.
    const cells = line[2] === latest?.cell ? line.toReversed() : line;
    drawStroke(canvas, {
      from: middleOf(canvas, cells[0]),
      to: middleOf(canvas, cells[2]),
      scale: tileScale({ width, height }),
      colour: appearance.colours.line,
      under: colourOf(appearance, winner),
    }, ending);
  }
}

/** What the bots have drawn with `mark`, over a board of the players' pieces. */
export function drawBotMarks(
  canvas: Canvas,
  marks: readonly BotMark[] | undefined,
  appearance: Appearance,
): void {
  drawMarks(canvas, marks, {
    spotOf: (cell) =>
      typeof cell === "number" && Number.isInteger(cell) && cell >= 0 && cell < CELLS
        ? [inPixels({ ...cornerOf(canvas, cell), ...cellSize(canvas) })]
        : null,
    colourOf: (seat) => colourOf(appearance, seat),
    grounds: [canvas.theme.background],
    strength: BOT_MARK_STRENGTH,
  });
}

function cornerOf(board: Size, cell: number): Point {
  const { width, height } = cellSize(board);
  return { x: cell % SIDE * (width + 1), y: Math.floor(cell / SIDE) * (height + 1) };
}

/** The middle of a cell in pixels, which are half a row high. */
function middleOf(board: Size, cell: number): Point {
  const [{ x, y }, { width, height }] = [cornerOf(board, cell), cellSize(board)];
  return { x: x + width / 2, y: 2 * y + height };
}

/** The grid's two level lines grow into the bars of an equals sign, which cover no piece. */
function drawTie(canvas: Canvas, grown: number): void {
  const { height } = cellSize(canvas);
  const style = { fg: canvas.theme.warning, reverse: true, bold: true };
  for (const y of [height, 2 * height + 1]) {
    const bar = canvas.part(0, y, canvas.width, 1)
      .middle(2 * Math.ceil(grown * canvas.width / 2), 1);
    bar.fill(" ", style);
    if (grown > 0.4) bar.centre(0, ["D  R  A  W", style]);
  }
}

function drawGrid(canvas: Canvas, { colours }: Appearance): void {
  const { width, height } = cellSize(canvas);
  const style = { fg: colours.grid };
  const columns = [width, 2 * width + 1];
  for (const x of columns) canvas.part(x, 0, 1, canvas.height).fill("│", style);
  for (const y of [height, 2 * height + 1]) {
    canvas.part(0, y, canvas.width, 1).fill("─", style);
    for (const x of columns) canvas.put(x, y, "┼", style);
  }
}
