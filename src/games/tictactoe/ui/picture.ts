import type { Seat } from "../../../engine/outcome.ts";
import type { Canvas, Point, Size } from "../../../tui/canvas.ts";
import { blend } from "../../../tui/colour.ts";
import { phase, progress } from "../../../tui/effects.ts";
import { hasPixels } from "../../../tui/look.ts";
import { drawMarks, inPixels } from "../../draw_marks.ts";
import type { BotMark } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import { CELLS, freeCells, linesOf, SIDE, winnerOf } from "../rules/board.ts";
import type { Mark } from "../rules/options.ts";
import type { Board } from "../rules/types.ts";
import { colourOf } from "./appearance.ts";
import { drawMark, tileScale, tileSize } from "./marks.ts";
import { drawStroke } from "./stroke.ts";

interface Picture {
  board: Board;
  /** By seat. */
  marks: readonly Mark[];
  /** Null when nobody at this keyboard is to move. */
  cursor: { cell: number; seat: Seat } | null;
  /** The mark that was placed last, and how long ago. */
  latest?: { cell: number; ageMs: number };
}

const RULES = SIDE - 1;
const MARK_MS = 250;
/** From the last mark until the line or the tie is whole, which is before the pop-up comes. */
const END_MS = 750;
/** How far the marks that made no line fade. In 16 colours, more would hide them. */
const FADE = 0.5;
/** A tile is large, and the digit and the piece on it must still stand out. */
const BOT_MARK_STRENGTH = 0.3;

/** The largest board that fits in `room`. */
export function boardSize(room: Size): Size {
  const { width, height } = tileSize(tileScale(cellSize(room)));
  return { width: SIDE * width + RULES, height: SIDE * height + RULES };
}

function cellSize(board: Size): Size {
  return { width: (board.width - RULES) / SIDE, height: (board.height - RULES) / SIDE };
}

/** Fills `canvas`, whose size came from `boardSize`. Each cell is a hotspot. */
export function drawBoard(canvas: Canvas, picture: Picture, appearance: Appearance): void {
  const { board, marks, cursor, latest } = picture;
  const { text, muted, background } = canvas.theme;
  const { width, height } = cellSize(canvas);
  const winner = winnerOf(board);
  const lines = winner === null ? [] : linesOf(board, winner);
  const isTie = winner === null && freeCells(board).length === 0;
  const ageMs = latest?.ageMs ?? Infinity;
  const ending = isTie || winner !== null
    ? phase(progress(canvas, ageMs, END_MS), MARK_MS / END_MS, 1)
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
      const time = cell === latest?.cell ? progress(canvas, ageMs, MARK_MS) : 1;
      const own = blend(text, colourOf(appearance, seat), time);
      const isInLine = lines.flat().includes(cell);
      const faded = blend(own, isTie ? muted : background, FADE * ending);
      drawMark(tile, marks[seat], { fg: isInLine ? own : faded }, Math.min(1, 0.3 + time));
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
    // The line starts from the end at which the last mark fell.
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

/** What the bots have drawn with `mark`, over a board of the players' own marks. */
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

/** In pixels, which are half a row high. */
function middleOf(board: Size, cell: number): Point {
  const [{ x, y }, { width, height }] = [cornerOf(board, cell), cellSize(board)];
  return { x: x + width / 2, y: 2 * y + height };
}

/** The grid's two level lines grow into the bars of an equals sign, which cover no mark. */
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
